"""Fits the network for tick boxes. It draws its own pictures, so it needs no data."""

import argparse
import json
from pathlib import Path

from seesay_engine.reading.structure.ticks.marks import NETWORK
from seesay_training.ticks.network import fit_tick_network

parser = argparse.ArgumentParser("python -m seesay_training.ticks", description=__doc__)
parser.add_argument("--out", type=Path, required=True, help="the folder for the result")
print(json.dumps(fit_tick_network(parser.parse_args().out / "ticks" / NETWORK.name)))
