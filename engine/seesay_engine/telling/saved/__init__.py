"""A reading as a file to keep: a web page, or its tables for a spreadsheet."""
