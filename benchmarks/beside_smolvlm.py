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
from itertools import pairwise
from pathlib import Path

RIVAL = "HuggingFaceTB/SmolVLM-256M-Instruct"


def _seesay() -> Callable[[Path], str]:
    import seesay
    from desktop_app.memory import share_one_heap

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


def _work(name: str, paths: list[Path]) -> None:
    """Each runs in a process of its own, so that the peak is its own."""
    describe = {"seesay": _seesay, "smolvlm": _smolvlm}[name]()
    describe(paths[0])
    captions, times = [], []
    for path in paths:
        started = time.perf_counter()
        captions.append(describe(path))
        times.append(time.perf_counter() - started)
    peak = int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0])
    print(
        json.dumps({"captions": captions, "seconds": statistics.mean(times), "peak": peak * 1024})
    )


def _stages(paths: list[Path]) -> dict[str, float]:
    from engine.captioning.caption import caption_of
    from engine.describing.flaws import find_flaws
    from engine.encoding.encode import encode_picture
    from engine.models import Models
    from engine.pictures.files import load_picture
    from engine.reading.glance import glance

    models = Models()
    rows = []
    for path in [paths[0], *paths]:
        marks = [time.perf_counter()]
        picture = load_picture(path)
        find_flaws(picture)
        marks.append(time.perf_counter())
        for stage in (encode_picture, caption_of, lambda *both: glance(*both, photo=True)):
            stage(models, picture)
            marks.append(time.perf_counter())
        rows.append([later - earlier for earlier, later in pairwise(marks)])
    names = ("open and check", "encode", "decode the caption", "look for text")
    return dict(zip(names, map(statistics.mean, zip(*rows[1:], strict=True)), strict=True))


def main(count: int) -> None:

    from benchmarks.yardstick import float_pass_seconds, full_size_photos, median_seconds
    from training.scores import caption_scores

    photos = full_size_photos()
    paths = list(photos)[:count]
    references = [photos[path] for path in paths]
    yardstick = float_pass_seconds()
    print(f"One float pass: {yardstick * 1000:.0f} ms. Pictures: {len(paths)}.")
    seconds = {}
    for name in ("seesay", "smolvlm"):
        command = [sys.executable, "-m", "benchmarks.beside_smolvlm", name, *map(str, paths)]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        seconds[name] = result["seconds"]
        cider = caption_scores(result["captions"], references, quick=True)[0]["CIDEr"]
        print(
            f"{name}: {seconds[name] * 1000:.0f} ms a picture, "
            f"peak {result['peak'] / 1e6:.0f} MB, CIDEr {cider}"
        )
    print(f"Seesay is {seconds['smolvlm'] / seconds['seesay']:.1f} times as fast.")
    stages = _stages(paths)
    for stage, spent in stages.items():
        print(f"{stage}: {spent * 1000:.0f} ms, {spent / sum(stages.values()):.0%}")
    first = sum(stages.values()) - stages["look for text"]
    print(f"Its first sentence comes {seconds['smolvlm'] / first:.1f} times as soon.")
    photos = iter(paths * 2)
    whole = median_seconds(
        lambda: subprocess.run(
            [sys.executable, "-m", "desktop_app", "describe", next(photos)],
            stdout=subprocess.DEVNULL,
            check=True,
        ),
        min(9, len(paths)),
    )
    print(f"A whole process: {whole * 1000:.0f} ms, {whole / seconds['seesay']:.1f} warm pictures.")


if __name__ == "__main__":
    if sys.argv[2:]:
        _work(sys.argv[1], [Path(name) for name in sys.argv[2:]])
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 40)
