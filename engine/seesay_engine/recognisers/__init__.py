"""One module or package for each thing that Seesay can find in a picture."""
