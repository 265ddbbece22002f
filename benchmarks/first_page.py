"""How soon the app has a scan's first words, for 100 pages and for one.

python -m benchmarks.first_page
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from rig.desktop.documents import long_pdf, scanned
from rig.desktop.programs import Seesay
from rig.desktop.session import Session
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.store.store import Store


def until_first_words(app: Seesay, file: Path) -> tuple[float, float]:
    """Seconds by the clock, and of the app's processor time."""
    app.session.copy(file.as_uri(), "text/uri-list")
    process = psutil.Process(app.process.pid)
    started, used = time.perf_counter(), sum(process.cpu_times()[:2])
    app.session.press("alt+F9")
    while "Voyage" not in app.result():
        time.sleep(0.02)
    taken = time.perf_counter() - started, sum(process.cpu_times()[:2]) - used
    app.launch("clear-history")
    app.wait(lambda: not app.result())
    time.sleep(2)  # for the page that was being recognised
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as folder, Session() as session:
        (home := Path(folder, "models")).mkdir()
        (home / ENCODER.name).symlink_to(Store().folder(ENCODER))
        files = [Path(folder, f"{pages}.pdf") for pages in (1, 100)]
        for file in files:
            file.write_bytes(scanned(long_pdf(1), int(file.stem)))
        app = Seesay(session, Path(folder), {"keys": {"read-clipboard": "Alt+F9"}})
        until_first_words(app, files[0])  # loads the models
        runs = [[until_first_words(app, file) for file in files] for _ in range(repeats)]
    for index, measure in enumerate(("By the clock", "Processor time")):
        one, hundred = (statistics.median(run[at][index] for run in runs) for at in (0, 1))
        print(f"{measure}: {one:.2f} s for one page, {hundred:.2f} s for 100: {hundred / one:.2f}")


if __name__ == "__main__":
    main()
