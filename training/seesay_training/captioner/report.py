"""Scores the captioner: alone, as users hear it, and on everyday objects."""

import json
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from seesay_engine.facts.description import Description
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.caption.beam import BeamSearch
from seesay_engine.recognisers.caption.caption import CalibratedCaptioner
from seesay_engine.recognisers.caption.gru import Gru
from seesay_engine.scene.scene import Scene
from seesay_training import plots
from seesay_training.captioner.confidence import are_right
from seesay_training.data.objects import object_photos
from seesay_training.data.rows import Row
from seesay_training.dataset import Dataset
from seesay_training.evaluation import judged
from seesay_training.scores import wrong_object_rates


def _heard(answers: Sequence[tuple[str, float, bool]], rows: Sequence[Row]) -> dict[str, object]:
    """Score answers of (caption, confidence, hedged)."""
    captions = [caption for caption, _, _ in answers]
    sure = [
        (caption, row.captions)
        for (caption, _, hedged), row in zip(answers, rows, strict=True)
        if caption and not hedged
    ]
    said, theirs = [caption for caption, _ in sure], [others for _, others in sure]
    ours, people = wrong_object_rates(said, theirs)
    generous = wrong_object_rates(said, theirs, generous=True)
    return {
        **judged(captions, [row.captions for row in rows], quick=True)[0],
        "unhedged": round(len(sure) / len(rows), 3),
        "wrong objects, unhedged": round(ours, 4),
        "wrong objects, people, same pictures": round(people, 4),
        "both, with generous synonyms": [round(rate, 4) for rate in generous],
    }


def captioner_report(dataset: Dataset, split: str, folder: Path) -> dict[str, object]:
    """From cached features: the bare int8 GRU, and then with all of its checks."""
    rows, vectors = dataset.rows(split), dataset.features(split).vectors
    gru = Gru(folder / "captioner")
    beam = BeamSearch(gru.vocabulary)
    found = (beam.search(partial(gru.step, vector), gru.start()) for vector in vectors)
    bare = [" ".join(gru.vocabulary.decode(each.ids)) if each else "" for each in found]
    checked = map(CalibratedCaptioner(folder / "captioner").caption, vectors)
    answers = [(each.text, each.confidence, each.certainty != "sure") for each in checked]
    return {
        "bare": judged(bare, [row.captions for row in rows], quick=True)[0],
        "checked": _heard(answers, rows),
    }


def described_report(dataset: Dataset, split: str) -> dict[str, object]:
    """Through `seesay describe` itself. Its answers and a plot are left in the work folder."""
    rows = dataset.rows(split)
    output = dataset.work / f"described-{split}.jsonl"
    if not output.exists():
        command = [sys.executable, "-m", "seesay_app", "describe", "--json"]
        output.write_bytes(subprocess.check_output([*command, *(str(row.picture) for row in rows)]))
    by_name = {
        Path(line["source"]).name: line
        for line in map(json.loads, output.read_bytes().splitlines())
    }
    lines = [by_name[row.picture.name] for row in rows]
    answers = [(line["caption"] or "", line["confidence"], line["hedged"]) for line in lines]
    right = are_right([caption for caption, _, _ in answers], rows)
    ranked = sorted(
        (confidence, good)
        for (caption, confidence, _), good in zip(answers, right, strict=True)
        if caption
    )
    fifths = [ranked[len(ranked) * part // 5 : len(ranked) * (part + 1) // 5] for part in range(5)]
    points = [[round(fmean(column), 2) for column in zip(*fifth, strict=True)] for fifth in fifths]
    plots.calibration(points, dataset.work / f"calibration-{split}.png")
    return _heard(answers, rows) | {
        "called photographs": sum(line["kind"] == "photo" for line in lines),
        "with a warning": sum(bool(line["warnings"]) for line in lines),
        "confidence and share right, by fifths": points,
    }


def objects_report(folder: Path, split: str) -> dict[str, object]:
    models = Models()
    named, first, unhedged, missed = [], [], [], {}
    for path, label, name in object_photos(folder, split):
        answer = Description.of(look(Scene(models, load_picture(path)), "caption"))
        caption = answer.caption or ""
        named.append(bool(name.search(caption)))
        first.append(bool(name.search(caption.split(" or ")[0])))
        if answer.caption and not answer.hedged:
            unhedged.append(named[-1])
        if not named[-1]:
            missed[label] = f"{answer.caption or answer.kind} ({answer.confidence})"
    return {
        "named": f"{sum(named)} of {len(named)}",
        "named, not counting a second guess": sum(first),
        "named, of the unhedged": f"{sum(unhedged)} of {len(unhedged)}",
        "missed": missed,
    }
