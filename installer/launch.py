"""Where both programs of the bundle start."""

import multiprocessing
import sys

if __name__ == "__main__":
    # The voice and the camera run in copies of this program, which turn off here.
    multiprocessing.freeze_support()
    from seesay_app.cli.main import main

    sys.exit(main())
