"""seesay-train: prepare features, train a part, or evaluate it."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from engine.errors import SeesayError
from engine.store.weights import SHIPPED


def _parser() -> argparse.ArgumentParser:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument(
        "--data", type=Path, required=True, help="the folder of train.jsonl and the other splits"
    )
    shared.add_argument(
        "--work", type=Path, required=True, help="a folder for caches and checkpoints"
    )
    parser = argparse.ArgumentParser("seesay-train", description=__doc__, allow_abbrev=False)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("prepare", parents=[shared], help="encode every picture")
    train = commands.add_parser(
        "train", parents=[shared], help="train a part and export it; resumes if it was stopped"
    )
    train.add_argument("part", choices=("captioner", "editor", "kinds"))
    train.add_argument("--out", type=Path, required=True, help="the folder of finished models")
    train.add_argument("--layers", type=int, default=3, help="the depth of the captioner")
    train.add_argument("--no-residual", action="store_true", help="leave out its shortcuts")
    train.add_argument("--length", type=float, default=1.0, help="train this many times as long")
    train.add_argument(
        "--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet's folder"
    )
    evaluate = commands.add_parser("evaluate", parents=[shared], help="print scores as JSON")
    evaluate.add_argument(
        "part", choices=("captioner", "described", "objects", "editor", "ocr", "kinds")
    )
    evaluate.add_argument("--split", choices=("dev", "test"), default="dev")
    evaluate.add_argument(
        "--models", type=Path, default=SHIPPED, help="by default, those that ship"
    )
    return parser


def _run(options: argparse.Namespace) -> None:
    from training import pipeline
    from training.captioner.train import Recipe as CaptionerRecipe
    from training.editor.train import Recipe as EditorRecipe
    from training.workshop import Workshop

    shop = Workshop(options.data, options.work)
    if options.command == "prepare":
        pipeline.prepare(shop)
    elif options.command == "evaluate":
        print(
            json.dumps(
                pipeline.evaluate(options.part, shop, options.split, options.models), indent=1
            )
        )
    else:
        gru = CaptionerRecipe(
            layers=options.layers, residual=not options.no_residual, length=options.length
        )
        if options.part == "captioner":
            pipeline.make_captioner(shop, gru, options.wordnet, options.out)
        elif options.part == "editor":
            pipeline.make_editor(
                shop, EditorRecipe(length=options.length), gru, options.wordnet, options.out
            )
        else:
            pipeline.make_kinds(shop, options.out)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        _run(options)
    except ModuleNotFoundError as error:
        print(f'Training needs {error.name}. Run: pip install ".[train]"', file=sys.stderr)
        return 1
    except (SeesayError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0
