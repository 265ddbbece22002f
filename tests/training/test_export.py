import numpy as np
import pytest
import torch

from seesay_engine.recognisers.caption.gru import Gru
from seesay_engine.recognisers.caption.vocabulary import END, SPECIAL, START, Vocabulary
from seesay_engine.recognisers.editor.atd_net import AtdNet as ExportedEditor
from seesay_training import preset
from seesay_training.captioner.export import export_captioner
from seesay_training.captioner.model import ResidualGru
from seesay_training.editor.export import export_editor
from seesay_training.editor.model import AtdNet
from seesay_training.studies import READINGS

VOCABULARY = Vocabulary([*SPECIAL, *"a cat dog on the mat sofa".split()])
WORDS = "a cat on the mat".split()
SENTENCE = VOCABULARY.encode(WORDS)
INPUTS = torch.tensor([[START, *SENTENCE]])
PRECISIONS = pytest.mark.parametrize(("quantised", "tolerance"), [(False, 1e-4), (True, 0.1)])


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


@PRECISIONS
@pytest.mark.parametrize(("residual", "aim"), [(True, 2.0), (False, 0.0)])
def test_the_exported_gru_equals_pytorch(tmp_path, residual, aim, quantised, tolerance):
    sizes = preset.Gru(8, 16, 4, residual, norm=residual, aim=aim)
    model = ResidualGru(sizes, len(VOCABULARY), 12).eval()
    vector = torch.randn(1, 12)
    expected = model(model.see(vector, torch.tensor([aim])), INPUTS)[0].log_softmax(1).numpy()
    export_captioner(model, VOCABULARY, tmp_path, quantised=quantised)
    gru = Gru(tmp_path)
    assert np.allclose(gru.expectations(vector[0].numpy(), SENTENCE), expected[:-1], atol=tolerance)
    _, likelihood, _ = gru.likelihoods(vector[0].numpy(), [[3, 5], SENTENCE, [*SENTENCE, 4]])
    assert np.allclose(likelihood, expected[range(6), [*SENTENCE, END]], atol=tolerance)


@PRECISIONS
@pytest.mark.parametrize("reading", READINGS)
def test_the_exported_editor_equals_pytorch(tmp_path, reading, quantised, tolerance):
    sizes = preset.AtdNet(8, 8, 8, 8, 16, reading=reading, copying=reading == "bilstm")
    model = AtdNet(sizes, len(VOCABULARY), 12).eval()
    vector, regions = torch.randn(1, 12), torch.randn(1, 36, 12)
    logits, _ = model(model.look(vector, regions, torch.tensor([[*SENTENCE, END]])), INPUTS)
    export_editor(model, VOCABULARY, tmp_path, quantised=quantised)
    found = ExportedEditor(tmp_path).expectations(vector[0].numpy(), regions[0].numpy(), WORDS)
    assert np.allclose(found, logits[0, :-1].log_softmax(1), atol=tolerance)


def test_an_article_does_not_vouch_for_the_word_after_it(tmp_path):
    vocabulary = Vocabulary([*VOCABULARY.words, "an"])
    model = AtdNet(preset.AtdNet(8, 8, 8, 8, 16, reading="none"), len(vocabulary), 12).eval()
    export_editor(model, vocabulary, tmp_path, quantised=False)
    editor = ExportedEditor(tmp_path)
    picture = torch.randn(12).numpy(), torch.randn(36, 12).numpy()
    after_a, after_an, after_the = (
        editor.expectations(*picture, ["on", word, "cat"])[2] for word in ("a", "an", "the")
    )
    assert np.allclose(after_a, after_an, atol=1e-6)
    assert not np.allclose(after_a, after_the, atol=1e-4)
