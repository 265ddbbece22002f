import base64
import json
import shutil
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seesay_engine.errors import SeesayError
from seesay_training.cli import main
from seesay_training.preset import FOLDER, load_preset, preset_names

NARROW = {
    "gru": ["gru.width=32", "gru.embedding=16"],
    "atd": [f"atd-net.{size}=16" for size in "embedding region attention text width".split()],
}


def test_the_paper_presets_hold_the_papers_settings():
    gru, atd = load_preset("gru-paper"), load_preset("atd-net-paper")
    assert (gru.data.encoder, gru.data.shortest, gru.data.longest) == ("inception-v3", 6, 15)
    assert [stage.optimiser for stage in gru.stages.values()] == ["sgd"]
    assert (atd.data.layout, atd.model.width) == ("karpathy", 1024)
    assert [stage.epochs for stage in atd.stages.values()] == [25, 10]


@pytest.mark.parametrize("name", preset_names())
def test_a_preset_saved_on_windows_is_the_same(tmp_path, name):
    text = (FOLDER / f"{name}.toml").read_text()
    (tmp_path / f"{name}.toml").write_text(text, "utf-8-sig", newline="\r\n")
    assert load_preset(str(tmp_path / f"{name}.toml")) == load_preset(name)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("gru.layer=3", "not a setting. There are: .*layers"),
        ("gru.layers=0", "at least 1"),
        ("gru.layers=three", "type int"),
        ("data.encoder=vgg", "one of: seesay"),
        ("gru.layers", "a key and a value"),
        ("stages.more.epochs=1", "learning_rate"),
        ("format=2", "newer Seesay"),
    ],
)
def test_a_wrong_setting_is_named(change, cause):
    with pytest.raises(SeesayError, match=cause):
        load_preset("captioner", [change])


@given(
    key=st.lists(
        st.sampled_from("gru layers stages pictures epochs data seed".split()), max_size=3
    ),
    value=st.text('019.-[]{}"true=', max_size=6),
)
def test_any_change_is_refused_or_leaves_a_usable_preset(key, value):
    with suppress(SeesayError):
        preset = load_preset("captioner", [f"{'.'.join(key)}={value}"])
        assert preset.model.layers >= 1
        assert all(stage.epochs > 0 for stage in preset.stages.values())


def run_all(name, tiny, work, out, *more):
    narrow = NARROW["gru" if name.startswith(("captioner", "gru")) else "atd"]
    longer = [f"stages.{stage}.epochs=2" for stage in load_preset(name).stages]
    changes = [f"--set={change}" for change in ("data.least_count=1", *narrow, *longer, *more)]
    return main(["all", name, f"--data={tiny}", f"--work={work}", f"--out={out}", *changes])


@pytest.mark.parametrize(
    "name",
    [
        name if name == "gru-small" else pytest.param(name, marks=pytest.mark.slow)
        for name in preset_names()
    ],
)
def test_from_prepare_to_describe(name, tiny, work, tmp_path, seesay, samples, capsys):
    out = tmp_path / "trained"
    if teacher := load_preset(name).raw.teacher:
        assert run_all(teacher, tiny, work, out) == 0
    assert run_all(name, tiny, work, out, "data.encoder=seesay") == 0
    assert '"METEOR"' in capsys.readouterr().out
    installed = seesay("models", "install", out)
    assert installed.returncode == 0, installed.stderr
    described = seesay("describe", "--json", samples / "cat.jpg")
    assert json.loads(described.stdout)["kind"] == "photo"
    if (out / "editor").exists():
        edited = seesay("edit", "--json", samples / "cat.jpg", "A cat on a bed.")
        assert json.loads(edited.stdout)["original"] == "A cat on a bed."
    # It is the installed model that answers.
    (tmp_path / "Zoë 李" / "models" / "own" / "captioner" / "step.onnx").write_bytes(b"")
    assert seesay("describe", samples / "cat.jpg").returncode == 1


def test_checks_need_an_exported_model(tiny, work, tmp_path, capsys):
    assert main(["checks", "editor", f"--data={tiny}", f"--work={work}", f"--out={tmp_path}"]) == 1
    assert "holds no editor" in capsys.readouterr().err


@pytest.mark.slow
def test_a_model_of_bottom_up_features_is_refused_by_the_app(tiny, work, tmp_path, seesay):
    data = shutil.copytree(tiny, tmp_path / "data")
    regions = np.random.default_rng(0).random((16, 36, 2048), np.float32)
    (data / "features.tsv").write_bytes(
        b"".join(
            b"%d\t9\t9\t36\t\t%s\n" % (key, base64.b64encode(own.tobytes()))
            for key, own in enumerate(regions)
        )
    )
    assert run_all("atd-net-paper", data, work, tmp_path / "out") == 0
    refused = seesay("models", "install", tmp_path / "out")
    assert refused.returncode == 1
    assert "bottom-up" in refused.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "encoder", "regions"),
    [
        ("gru-paper", "inception-v3", 1),
        ("gru-paper", "resnet-50", 1),
        ("atd-net-paper", "detector", 36),
    ],
)
def test_torchvisions_encoders_untrained(name, encoder, regions, tiny, work, tmp_path):
    pytest.importorskip("torchvision")
    changes = f"data.encoder={encoder}", "data.pretrained=false"
    assert run_all(name, tiny, work, tmp_path / "out", *changes) == 0
    found = np.load(work / "features" / encoder / "dev" / "regions.npy")
    assert found.shape == (4, regions, 2048)
    assert np.isfinite(found).all()
