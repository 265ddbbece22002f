"""Seesay beside SmolVLM-256M: time, peak memory and CIDEr on the same pictures and cores.

SmolVLM runs in transformers, and in int8 on onnxruntime.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

_STAGES = ("open and check", "encode", "write the caption", "all that follows")
_TURN = 5


def _seesay() -> Callable[[Path], str]:
    import seesay
    from seesay_app.memory import share_one_heap

    share_one_heap()  # as the command line and the app do
    return lambda path: seesay.describe(path).caption or ""


def _smolvlm() -> Callable[[Path], str]:
    import transformers
    from PIL import Image

    from benchmarks.smolvlm_int8 import LONGEST, PROMPT, RIVAL

    processor = transformers.AutoProcessor.from_pretrained(RIVAL, do_image_splitting=False)
    model = transformers.AutoModelForImageTextToText.from_pretrained(RIVAL, dtype="float32")
    ask = {"type": "text", "text": PROMPT}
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
        ids = model.generate(**inputs, max_new_tokens=LONGEST, do_sample=False, eos_token_id=ends)
        return str(
            processor.decode(ids[0, inputs["input_ids"].shape[1] :], skip_special_tokens=True)
        ).strip()

    return describe


def _int8() -> Callable[[Path], str]:
    from benchmarks.smolvlm_int8 import describer

    return describer()


def _stages() -> Callable[[Path], dict[str, float]]:
    from seesay_app.memory import share_one_heap
    from seesay_engine.facts.picture import Caption
    from seesay_engine.jobs.look import look
    from seesay_engine.models.loaded import Models
    from seesay_engine.pictures.files import load_picture
    from seesay_engine.scene.flaws import flaws_of
    from seesay_engine.scene.scene import Scene

    share_one_heap()
    models = Models()

    def time_each(path: Path) -> dict[str, float]:
        marks = [time.perf_counter()]
        scene = Scene(models, load_picture(path))
        facts = look(scene, "describe")
        for stage in (
            lambda: flaws_of(scene),
            lambda: scene.encoding,
            lambda: any(isinstance(fact, Caption) for fact in facts),
            lambda: list(facts),
        ):
            stage()
            marks.append(time.perf_counter())
        spent = (later - earlier for earlier, later in pairwise(marks))
        return dict(zip(_STAGES, spent, strict=True))

    return time_each


_WORKERS = {"seesay": _seesay, "stages": _stages, "smolvlm": _smolvlm, "smolvlm-int8": _int8}


def _work(name: str) -> None:
    """Each runs in a process of its own, so that the peak is its own."""
    answer = _WORKERS[name]()
    for line in sys.stdin:
        started = time.perf_counter()
        result = {"answer": answer(Path(line.strip())), "seconds": time.perf_counter() - started}
        peak = int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0])
        print(json.dumps(result | {"peak": peak * 1024}), flush=True)


def _in_turns(paths: list[Path], earlier: Path | None) -> dict[str, list[dict]]:
    """The workers take turns, so that a change in the machine's speed falls on all alike."""
    with ExitStack() as stack:
        command = [sys.executable, "-m", "benchmarks.beside_smolvlm"]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        workers = {
            name: stack.enter_context(subprocess.Popen([*command, name], **pipes))
            for name in _WORKERS
        }
        if earlier:
            roots = [earlier, *(package.parent for package in earlier.glob("*/seesay_*/"))]
            env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, roots))}
            process = subprocess.Popen([*command, "seesay"], cwd=earlier, env=env, **pipes)
            workers["earlier"] = stack.enter_context(process)
        results: dict[str, list[dict]] = {name: [] for name in workers}
        for turn in [paths[:1], *(paths[at : at + _TURN] for at in range(0, len(paths), _TURN))]:
            for name, worker in workers.items():
                for path in turn:
                    print(path, file=worker.stdin, flush=True)
                    results[name].append(json.loads(worker.stdout.readline()))
    return {name: rows[1:] for name, rows in results.items()}  # the first only warmed it


def main(count: int, earlier: Path | None) -> None:
    from benchmarks.yardstick import full_size_photos, median_seconds
    from seesay_training.scores import caption_scores

    photos = full_size_photos()
    paths = list(photos)[:count]
    references = [photos[path] for path in paths]
    subprocess.run([sys.executable, "-m", "benchmarks.smolvlm_int8"], check=True)
    results = _in_turns(paths, earlier)
    rivals = [name for name in results if name not in ("seesay", "stages")]
    seconds, medians = {}, {}
    for name in ("seesay", *rivals):
        captions, times, peaks = zip(*map(dict.values, results[name]), strict=True)
        seconds[name], medians[name] = statistics.mean(times), statistics.median(times)
        cider = caption_scores(captions, references, quick=True)[0]["CIDEr"]
        print(
            f"{name}: mean {seconds[name] * 1000:.0f} ms, median {medians[name] * 1000:.0f} ms, "
            f"peak {max(peaks) / 1e6:.0f} MB, CIDEr {cider}"
        )
    for name in rivals:
        mean, median = (times[name] / times["seesay"] for times in (seconds, medians))
        print(f"Seesay is {mean:.2f} times as fast as {name} by the mean, {median:.2f} by median.")
    print(f"Its mean is {seconds['seesay'] / medians['seesay']:.2f} times its median.")
    stages = {
        stage: statistics.mean(row["answer"][stage] for row in results["stages"])
        for stage in _STAGES
    }
    for stage, spent in stages.items():
        print(f"{stage}: {spent * 1000:.0f} ms, {spent / sum(stages.values()):.0%}")
    first = sum(stages.values()) - stages[_STAGES[-1]]
    print(f"Its first sentence comes {seconds['smolvlm'] / first:.1f} times as soon as smolvlm's.")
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
    if sys.argv[1:2] and sys.argv[1] in _WORKERS:
        _work(sys.argv[1])
    else:
        parser = argparse.ArgumentParser(description=__doc__)
        parser.add_argument("pictures", type=int, nargs="?", default=40)
        parser.add_argument("--earlier", type=Path, help="a checkout of Seesay to time as well")
        options = parser.parse_args()
        main(options.pictures, options.earlier and options.earlier.resolve())
