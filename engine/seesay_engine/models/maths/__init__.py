"""granite-docling, the optional model that reads formulas."""
