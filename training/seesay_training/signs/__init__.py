"""The probe that says whether a photograph has words."""
