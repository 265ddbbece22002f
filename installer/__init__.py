"""Sets Seesay up from its source, and makes its installers. Not part of the wheel."""
