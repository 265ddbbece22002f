"""CIDEr on the test split with the encoder and the captioner both in float, and both in int8.

Usage: python -m benchmarks.int8_cost WORK, where WORK holds a run of the captioner preset.
"""

import shutil
import sys
from pathlib import Path

from benchmarks.yardstick import data_folder, float_encoder
from seesay_engine.models.encoder.picture_tower import PictureTower
from seesay_engine.models.weights import SHIPPED
from seesay_engine.recognisers.caption.caption import CalibratedCaptioner
from seesay_training.captioner.export import export_captioner
from seesay_training.dataset import Dataset
from seesay_training.preset import load_preset
from seesay_training.run import Run
from seesay_training.scores import caption_scores
from seesay_training.world import World


def main(work: Path) -> None:
    dataset = Dataset([data_folder() / "coco"], work)
    run = Run(dataset, load_preset("captioner"), World())
    run.load()
    unquantised = shutil.copytree(SHIPPED / "captioner", work / "float", dirs_exist_ok=True)
    export_captioner(run.task.model, dataset.vocabulary, unquantised, quantised=False)
    rows, tower = dataset.rows("test"), PictureTower(float_encoder())
    for name, folder, vectors in (
        ("int8", SHIPPED / "captioner", dataset.features("test").vectors),
        ("float", unquantised, (tower.encode(row.load().preview).vector for row in rows)),
    ):
        captions = [each.text for each in map(CalibratedCaptioner(folder).caption, vectors)]
        print(name, caption_scores(captions, [row.captions for row in rows], quick=True)[0])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
