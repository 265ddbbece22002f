"""The D-Bus services of a Linux desktop."""
