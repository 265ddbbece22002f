"""The networks that find and read the digits of seven-segment and dot displays."""
