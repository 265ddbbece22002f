"""The copies of other people's models that are kept in the cache."""

import numpy as np
import pytest
from py3langid.langid import MODEL_FILE, LanguageIdentifier

from rig.pages.articles import SENTENCES
from rig.pages.labels import printed
from seesay_engine.home import cache_folder
from seesay_engine.models.ocr.line_reader import LineReader
from seesay_engine.models.ocr.quicken import integers
from seesay_engine.models.ocr.shipped import open_recogniser
from seesay_engine.models.translation.identifier import open_identifier


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(tmp_path))
    return cache_folder()


def reads():
    line = printed(["Take 2.5 mg"]).crop((20, 22, 210, 64))
    letters = LineReader(open_recogniser()).read(line, 1.4).letters
    return "".join(letter.text for letter in letters) == "Take2.5mg"


def test_no_two_products_can_overflow_sixteen_bits():
    matrix = np.random.default_rng(0).standard_t(3, (192, 384))
    whole, scales = integers(matrix)
    for signed in (whole.astype(int).clip(0), (-whole.astype(int)).clip(0)):
        assert 255 * signed.reshape(-1, 2, 384).sum(axis=1).max() < 2**15
    assert (np.abs(whole * scales - matrix) <= 0.501 * scales).all()


def test_a_damaged_copy_of_the_recogniser_is_made_again(cache):
    assert reads()
    (copy,) = cache.glob("*.onnx")
    sound = copy.read_bytes()
    copy.write_bytes(sound[:1000])
    assert reads()
    assert copy.read_bytes() == sound


def test_a_cache_that_cannot_be_written_stops_nothing(cache):
    cache.rmdir()
    cache.touch()
    assert reads()
    assert open_identifier({"en", "de"}).classify("Guten Morgen, wie geht es?")[0] == "de"


def test_the_unpacked_identifier_agrees_with_the_librarys(cache):
    labels = set(SENTENCES["tuning"])
    ours = open_identifier(labels)
    theirs = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
    theirs.set_languages(labels)
    assert len(list(cache.glob("languages-*/*.npy"))) == 6
    for first, *_ in SENTENCES["tuning"].values():
        assert dict(ours.rank(first)) == pytest.approx(dict(theirs.rank(first)), abs=1e-4)
