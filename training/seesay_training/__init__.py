"""Trains, scores and exports the models that Seesay ships."""
