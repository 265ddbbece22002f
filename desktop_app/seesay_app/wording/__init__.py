"""The sentences that only the window and the command line say."""
