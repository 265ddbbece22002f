import json
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rig.built_packs import metadata, pack_file
from seesay_engine.errors import SeesayError
from seesay_engine.models.model_files import open_model
from seesay_engine.models.translation.index import accept, offer_for
from seesay_engine.models.translation.install import install_file
from tests.engine.models.translation.index_server import index_server
from tests.engine.serving import dead_address

METADATA = json.dumps(metadata("en", "de"))


def left_behind(store):
    return [path for path in store.root.rglob("*") if not path.name.startswith(".lock")]


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def real_files():
    with zipfile.ZipFile(pack_file()) as archive:
        return {name.split("/", 1)[1]: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("harm", ["truncated", "one byte", "empty"])
def test_a_damaged_file_is_refused(bare, tmp_path, harm):
    content = bytearray(pack_file().read_bytes())
    content[len(content) // 2] ^= 1
    path = tmp_path / "de.argosmodel"
    path.write_bytes({"truncated": content[:-5000], "one byte": content, "empty": b""}[harm])
    with pytest.raises(SeesayError, match=r"de\.argosmodel is damaged"):
        install_file(bare.store, path)
    assert not left_behind(bare.store)


@pytest.mark.parametrize(
    "change",
    [
        {"metadata.json": "[]"},
        {"metadata.json": METADATA.replace('"de"', '"../de"')},
        {"model/model.bin": "not a model"},
        {"sentencepiece.model": "not a model"},
        {"../../outside.txt": "out of its folder"},
    ],
    ids=str,
)
def test_a_foreign_zip_is_refused(bare, tmp_path, change):
    files = {f"pack/{name}": content for name, content in (real_files() | change).items()}
    with pytest.raises(SeesayError, match="not the right Argos language pack"):
        install_file(bare.store, zipped(tmp_path / "de.argosmodel", files))
    assert not left_behind(bare.store)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10**4), st.binary(max_size=4))
def test_any_harm_to_a_small_zip_gets_a_message(bare, tmp_path, place, patch):
    path = zipped(tmp_path / "x.argosmodel", {"p/metadata.json": METADATA, "p/model/a": "b"})
    content = path.read_bytes()
    place %= len(content)
    path.write_bytes(content[:place] + patch + content[place + len(patch) :])
    with pytest.raises(SeesayError):
        install_file(bare.store, path)
    assert not left_behind(bare.store)


def test_a_bad_pack_does_not_replace_a_good_one(bare, tmp_path):
    install_file(bare.store, pack_file())
    with pytest.raises(SeesayError):
        install_file(bare.store, zipped(tmp_path / "x.zip", {"p/metadata.json": METADATA}))
    assert bare.store.state("translate-en_de", thorough=True) == "installed"


@pytest.fixture
def index(monkeypatch):
    packs = {("en", "de"): pack_file(), ("en", "fr"): pack_file()}
    with index_server(packs) as index:
        monkeypatch.setenv("ARGOS_PACKAGE_INDEX", index.url)
        yield index


def test_a_download_that_breaks_off_leaves_nothing(bare, index):
    offer = offer_for(bare.store, "de")
    index.cut_after = 10**6
    with pytest.raises(SeesayError, match=r"could not be fetched from 127\.0\.0\.1"):
        accept(bare.store, offer, lambda _done, _total: None)
    assert not left_behind(bare.store)


def test_a_pack_for_other_languages_is_refused(bare, index):
    with pytest.raises(SeesayError, match="not the right"):
        accept(bare.store, offer_for(bare.store, "fr"), lambda _done, _total: None)
    assert not left_behind(bare.store)


def test_a_language_with_no_pack_is_named(bare, index):
    with pytest.raises(SeesayError, match="Argos has no pack for Zulu"):
        offer_for(bare.store, "zu")


def test_with_no_network_says_how_to_use_a_file(bare, monkeypatch):
    with dead_address() as address:
        monkeypatch.setenv("ARGOS_PACKAGE_INDEX", address)
        with pytest.raises(SeesayError, match="models install FILE"):
            offer_for(bare.store, "de")


def test_from_consent_to_removal_on_the_command_line(seesay, index):
    refused = seesay("models", "install", "Deutsch")
    assert (refused.returncode, list(index.asked)) == (1, [])
    assert "Look on the internet for the language Deutsch?" in refused.stderr
    assert "de, Deutsch, German: not installed" in seesay("models", "list", "--languages").stdout

    assert seesay("models", "install", "de", "--yes").returncode == 0
    index.asked.clear()
    assert "from English to German: installed" in seesay("models", "list").stdout
    assert "Haus" in seesay("translate", "The house is red.", "--to", "de").stdout
    assert not index.asked

    unfaithful = seesay("translate", "The code is 7 7 3 7 7 3 7.", "--to", "de")
    assert (unfaithful.returncode, unfaithful.stdout) == (1, "The code is 7 7 3 7 7 3 7.\n")
    assert "changed a figure" in unfaithful.stderr

    assert "Removed translate-en_de" in seesay("models", "remove", "de").stderr
    assert seesay("translate", "Hello", "--to", "de").returncode == 1
    assert "Installed" in seesay("models", "install", pack_file()).stderr


def test_an_offer_knows_its_size(bare, index):
    assert offer_for(bare.store, "de").download_size == pack_file().stat().st_size


def test_a_pack_that_only_babbles_is_refused(bare, tmp_path):
    files = real_files()
    words = json.loads(files["model/shared_vocabulary.json"])
    # The model reads the same, but stutters in its German greeting.
    words[words.index("▁Hall")] = "▁Hall▁mainstream▁mainstream▁mainstream▁Hall"
    files["model/shared_vocabulary.json"] = json.dumps(words)
    babbler = zipped(tmp_path / "de.argosmodel", {f"p/{name}": files[name] for name in files})
    with pytest.raises(SeesayError, match="not the right Argos language pack"):
        install_file(bare.store, babbler)


@pytest.mark.slow
def test_a_pack_in_floats_is_not_quantised_as_it_loads(tmp_path):
    from ctranslate2 import Translator
    from ctranslate2.converters import TransformersConverter

    TransformersConverter("google-t5/t5-small").convert(str(tmp_path / "model"))
    assert open_model(Translator, tmp_path / "model", threads=1).compute_type == "float32"
