"""Charts: their type, what they measure, and their values where those can be had."""
