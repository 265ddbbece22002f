"""Trains Seesay's models, or the papers', from a preset."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from seesay_engine.errors import SeesayError
from seesay_engine.models.weights import SHIPPED
from seesay_training.preset import preset_names

_STEPS = {
    "prepare": "encode every picture",
    "train": "train, or carry on from the last checkpoint; torchrun can start it",
    "evaluate": "caption a split and print its scores as JSON",
    "export": "write a folder of models",
    "checks": "fit again the probes and thresholds of an exported model",
    "all": "prepare, train, evaluate and export",
}
_REPORTS = ("captioner", "described", "objects", "kinds", "signs", "editor", "unfamiliar", "ocr")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("seesay-train", description=__doc__, allow_abbrev=False)
    choices = parser.add_subparsers(dest="command", required=True)
    summaries = _STEPS | {
        "kinds": "fit the probe that tells photographs from screens and documents",
        "likeness": "fit the probe for photographs on their side",
        "signs": "fit the probe that tells whether a photograph has words",
        "report": "measure a part of the app",
        "study": "make one of the papers' tables",
    }
    for name, summary in summaries.items():
        add = choices.add_parser(name, help=summary, allow_abbrev=False).add_argument
        if name in _STEPS:
            add("preset", help=f"a TOML file, or one of: {', '.join(preset_names())}")
            add("--name", default="", help="the name of this run; by default, the preset's")
        if name == "report":
            add("part", choices=_REPORTS)
            add("--models", type=Path, default=SHIPPED, help="by default, those that ship")
        if name == "study":
            add("table", choices=("depth", "depth-paper", "resnet", "ablation", "self-critical"))
        add("--data", type=Path, action="append", required=True, help="a folder; may be repeated")
        add("--work", type=Path, required=True, help="a folder for caches and checkpoints")
        add("--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet's folder")
        if name in ("export", "checks", "all", "kinds", "likeness", "signs", "study"):
            add("--out", type=Path, required=True, help="the folder for the result")
        if name in ("evaluate", "all", "report", "study"):
            add("--split", choices=("train", "dev", "test"), default="dev")
        if name in (*_STEPS, "study"):
            add("--set", action="append", default=[], metavar="KEY=VALUE", help="change a setting")
            add("--precision", choices=("float32", "bfloat16", "float16"))
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        from seesay_training.commands import run_command

        if result := run_command(options):
            print(json.dumps(result, indent=1))
    except ModuleNotFoundError as error:
        extra = "train,papers" if error.name == "torchvision" else "train"
        print(f'Training needs {error.name}. Run: pip install ".[{extra}]"', file=sys.stderr)
        return 1
    except (SeesayError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. Run the same command to carry on.", file=sys.stderr)
        return 130
    return 0
