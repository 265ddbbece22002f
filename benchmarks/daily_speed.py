"""Time and peak memory on the daily pictures and on plain photographs, beside another checkout.

python -m benchmarks.daily_speed CHECKOUT

The two take turns, picture by picture, so that both meet the same machine. The home must not hold
the model for questions, so that no second look is taken.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
import warnings
from pathlib import Path

import numpy as np

_ROOT = Path(__file__).parents[1]
_WARM_UP = 4  # pictures


def _work() -> None:
    """It runs with either checkout's code, so it uses only what both have."""
    import seesay
    from seesay_app.memory import share_one_heap, trim_memory
    from seesay_engine.jobs.look import look
    from seesay_engine.pictures.files import load_picture
    from seesay_engine.scene.scene import Scene
    from seesay_engine.telling.narration import Narrator

    share_one_heap()  # as the command line and the app do
    warnings.simplefilter("ignore")
    models = seesay._models()
    for line in sys.stdin:
        task, path = json.loads(line)
        started, heard = time.perf_counter(), []
        if task == "read":
            seesay.read(path)
        else:
            scene, narrator = Scene(models, load_picture(Path(path))), Narrator(models)
            heard = [time.perf_counter() for fact in look(scene, "describe") if narrator.fact(fact)]
            scene.forget()
        ended = time.perf_counter()
        trim_memory()
        peak = int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0])
        first = min(heard, default=ended)
        print(json.dumps([ended - started, first - started, peak / 1024]), flush=True)


def _environment(checkout: Path) -> dict[str, str]:
    roots = [checkout, *(package.parent for package in checkout.glob("*/seesay_*/"))]
    return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, roots))}


def _compare(name: str, task: str, paths: list[Path], checkouts: list[Path]) -> None:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-P", __file__, "--work"]
    workers = [subprocess.Popen(command, env=_environment(each), **pipes) for each in checkouts]

    def turn(worker: subprocess.Popen, path: Path) -> list[float]:
        print(json.dumps([task, str(path)]), file=worker.stdin, flush=True)
        return json.loads(worker.stdout.readline())

    # The warm-up is from the far end, since a screen that is seen twice running is read faster.
    turns = [[turn(worker, path) for worker in workers] for path in paths[-_WARM_UP:] + paths]
    for worker in workers:
        worker.communicate()
    whole, first, peak = np.array(turns[_WARM_UP:]).transpose(2, 1, 0)
    figures = {
        "mean": whole.mean(1),
        "median": np.median(whole, 1),
        "95th percentile": np.percentile(whole, 95, axis=1),
        **({"first sentence, mean": first.mean(1)} if task == "describe" else {}),
    }
    for measure, (ours, theirs) in figures.items():
        times = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f}"
        print(f"{name}, {measure}: {times}, {theirs / ours:.2f} times as fast")
    print(f"{name}, peak: {peak[0].max():.0f} MB against {peak[1].max():.0f}", flush=True)


def _compare_cold(path: Path, checkouts: list[Path]) -> None:
    def seconds(checkout: Path) -> float:
        command = [sys.executable, "-P", "-m", "seesay_app", "describe", str(path)]
        started = time.perf_counter()
        subprocess.run(command, env=_environment(checkout), check=True, capture_output=True)
        return time.perf_counter() - started

    ours, theirs = np.median([list(map(seconds, checkouts)) for _ in range(5)], 0)
    print(f"A whole process for {path.name}: {ours * 1000:.0f} ms against {theirs * 1000:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--step", type=int, default=1, help="take every Nth daily picture")
    options, data = parser.parse_args(), Path(os.environ["SEESAY_TEST_DATA"])
    checkouts = [_ROOT, options.checkout]
    daily = sorted((data / "daily").glob("*.*g"))[:: options.step]
    photos = sorted((data / "coco" / "full-size").glob("*.jpg"))
    _compare("Describing photographs", "describe", photos, checkouts)
    _compare("Describing daily pictures", "describe", daily, checkouts)
    _compare("Reading daily pictures", "read", daily, checkouts)
    for name in ("cat.jpg", "receipt.png"):
        _compare_cold(_ROOT / "tests" / "samples" / name, checkouts)


if __name__ == "__main__":
    _work() if sys.argv[1:] == ["--work"] else main()
