"""For `torchrun -m seesay_training`."""

import sys

from seesay_training.cli import main

sys.exit(main())
