"""Formulas and program code, whose layout is part of their meaning."""
