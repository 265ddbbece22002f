"""Runs the command line as `python -m seesay_app`."""

import sys

from seesay_app.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
