"""Windows Python under Wine 10, for the tests that must run on Windows itself."""
