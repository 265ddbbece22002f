import numpy as np
import pytest
import torch

from engine.captioning.gru import Gru
from engine.captioning.vocabulary import END, SPECIAL, START, Vocabulary
from engine.editing.atd_net import AtdNet as ExportedEditor
from training.captioner import model as captioner
from training.captioner.export import export_captioner
from training.editor import model as editor
from training.editor.export import export_editor

VOCABULARY = Vocabulary([*SPECIAL, *"a cat dog on the mat sofa".split()])
SENTENCE = VOCABULARY.encode("a cat on the mat".split())
INPUTS = torch.tensor([[START, *SENTENCE]])


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


@pytest.mark.parametrize(("layers", "residual"), [(1, True), (4, True), (4, False)])
@pytest.mark.parametrize(("quantised", "tolerance"), [(False, 1e-4), (True, 0.1)])
def test_the_exported_gru_steps_as_the_trained_one_runs(
    tmp_path, layers, residual, quantised, tolerance
):
    sizes = captioner.Sizes(len(VOCABULARY), 12, 8, 16, layers, residual)
    model = captioner.ResidualGru(sizes).eval()
    vector = torch.randn(1, 12)
    expected = model(model.see(vector), INPUTS)[0].log_softmax(1).numpy()
    export_captioner(model, VOCABULARY, tmp_path, quantised=quantised)
    gru = Gru(tmp_path)
    assert np.allclose(gru.expectations(vector[0].numpy(), SENTENCE), expected[:-1], atol=tolerance)
    _, likelihood, _ = gru.likelihoods(vector[0].numpy(), [[3, 5], SENTENCE, [*SENTENCE, 4]])
    assert np.allclose(likelihood, expected[range(6), [*SENTENCE, END]], atol=tolerance)


@pytest.mark.parametrize("copying", [True, False])
def test_the_exported_editor_steps_as_the_trained_one_runs(tmp_path, copying):
    model = editor.AtdNet(editor.Sizes(len(VOCABULARY), 12, 8, 8, 8, 8, 16, copying)).eval()
    vector, regions = torch.randn(1, 12), torch.randn(1, 36, 12)
    logits, attention = model(model.look(vector, regions, torch.tensor([[*SENTENCE, END]])), INPUTS)
    assert np.allclose(attention.sum(2), 1)
    export_editor(model, tmp_path, quantised=False)
    found = ExportedEditor(tmp_path).expectations(vector[0].numpy(), regions[0].numpy(), SENTENCE)
    assert np.allclose(found, logits[0, :-1].log_softmax(1), atol=1e-4)
