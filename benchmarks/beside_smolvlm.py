"""Seesay beside SmolVLM-256M: time, peak memory and CIDEr on the same pictures and cores.

Usage: python -m benchmarks.beside_smolvlm [NUMBER OF PICTURES]
"""

import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

RIVAL = "HuggingFaceTB/SmolVLM-256M-Instruct"
_STAGES = ("open and check", "encode", "decode the caption", "look for text")
_TURN = 5


def _seesay() -> Callable[[Path], str]:
    import seesay
    from seesay_app.memory import share_one_heap

    share_one_heap()  # as the command line and the app do
    return lambda path: seesay.describe(path).caption or ""


def _smolvlm() -> Callable[[Path], str]:
    import transformers
    from PIL import Image

    processor = transformers.AutoProcessor.from_pretrained(RIVAL, do_image_splitting=False)
    model = transformers.AutoModelForImageTextToText.from_pretrained(RIVAL, dtype="float32")
    ask = {"type": "text", "text": "Describe this image in one short sentence."}
    chat = [{"role": "user", "content": [{"type": "image"}, ask]}]
    prompt = processor.apply_chat_template(chat, add_generation_prompt=True)
    # Stopping at the first full stop spares it the time of sentences that we would not use.
    ends = [
        processor.tokenizer.convert_tokens_to_ids(token) for token in (".", "<end_of_utterance>")
    ]

    def describe(path: Path) -> str:
        inputs = processor(
            text=prompt, images=[Image.open(path).convert("RGB")], return_tensors="pt"
        )
        ids = model.generate(**inputs, max_new_tokens=40, do_sample=False, eos_token_id=ends)
        return str(
            processor.decode(ids[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
        ).strip()

    return describe


def _stages() -> Callable[[Path], dict[str, float]]:
    from seesay_app.memory import share_one_heap
    from seesay_engine.models.loaded import Models
    from seesay_engine.pictures.files import load_picture
    from seesay_engine.recognisers.caption.caption import caption_of
    from seesay_engine.recognisers.flaws import find_flaws
    from seesay_engine.recognisers.text.glance import glance
    from seesay_engine.scene.scene import Scene

    share_one_heap()
    models = Models()

    def time_each(path: Path) -> dict[str, float]:
        marks = [time.perf_counter()]
        picture = load_picture(path)
        find_flaws(picture)
        marks.append(time.perf_counter())
        scene = Scene(models, picture)
        for stage in (
            lambda seen: seen.encoding,
            caption_of,
            lambda seen: glance(seen, photo=True),
        ):
            stage(scene)
            marks.append(time.perf_counter())
        spent = (later - earlier for earlier, later in pairwise(marks))
        return dict(zip(_STAGES, spent, strict=True))

    return time_each


_WORKERS = {"seesay": _seesay, "stages": _stages, "smolvlm": _smolvlm}


def _work(name: str) -> None:
    """Each runs in a process of its own, so that the peak is its own."""
    answer = _WORKERS[name]()
    for line in sys.stdin:
        started = time.perf_counter()
        result = {"answer": answer(Path(line.strip())), "seconds": time.perf_counter() - started}
        peak = int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0])
        print(json.dumps(result | {"peak": peak * 1024}), flush=True)


def _in_turns(paths: list[Path]) -> dict[str, list[dict]]:
    """The workers take turns, so that a change in the machine's speed falls on all alike."""
    results: dict[str, list[dict]] = {name: [] for name in _WORKERS}
    with ExitStack() as stack:
        command = [sys.executable, "-m", "benchmarks.beside_smolvlm"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        workers = {
            name: stack.enter_context(subprocess.Popen([*command, name], **pipes))
            for name in _WORKERS
        }
        for turn in [paths[:1], *(paths[at : at + _TURN] for at in range(0, len(paths), _TURN))]:
            for name, worker in workers.items():
                for path in turn:
                    print(path, file=worker.stdin, flush=True)
                    results[name].append(json.loads(worker.stdout.readline()))
    return {name: rows[1:] for name, rows in results.items()}  # the first only warmed it


def main(count: int) -> None:
    from benchmarks.yardstick import float_pass_seconds, full_size_photos, median_seconds
    from seesay_training.scores import caption_scores

    photos = full_size_photos()
    paths = list(photos)[:count]
    references = [photos[path] for path in paths]
    yardstick = float_pass_seconds()
    print(f"One float pass: {yardstick * 1000:.0f} ms. Pictures: {len(paths)}.")
    results = _in_turns(paths)
    seconds, medians = {}, {}
    for name in ("seesay", "smolvlm"):
        captions, times, peaks = zip(*map(dict.values, results[name]), strict=True)
        seconds[name], medians[name] = statistics.mean(times), statistics.median(times)
        cider = caption_scores(captions, references, quick=True)[0]["CIDEr"]
        print(
            f"{name}: mean {seconds[name] * 1000:.0f} ms, median {medians[name] * 1000:.0f} ms, "
            f"peak {max(peaks) / 1e6:.0f} MB, CIDEr {cider}"
        )
    for measure, times in (("mean", seconds), ("median", medians)):
        print(
            f"By the {measure}, Seesay is {times['smolvlm'] / times['seesay']:.1f} times as fast."
        )
    stages = {
        stage: statistics.mean(row["answer"][stage] for row in results["stages"])
        for stage in _STAGES
    }
    for stage, spent in stages.items():
        print(f"{stage}: {spent * 1000:.0f} ms, {spent / sum(stages.values()):.0%}")
    first = sum(stages.values()) - stages["look for text"]
    print(f"Its first sentence comes {seconds['smolvlm'] / first:.1f} times as soon.")
    photos = iter(paths * 2)
    whole = median_seconds(
        lambda: subprocess.run(
            [sys.executable, "-m", "seesay_app", "describe", next(photos)],
            stdout=subprocess.DEVNULL,
            check=True,
        ),
        min(9, len(paths)),
    )
    print(f"A whole process: {whole * 1000:.0f} ms, {whole / medians['seesay']:.1f} warm pictures.")


if __name__ == "__main__":
    (argument,) = sys.argv[1:] or ["40"]
    if argument in _WORKERS:
        _work(argument)
    else:
        main(int(argument))
