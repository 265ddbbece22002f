"""Real programs to look at, none of them in a theme that the networks were trained on."""
