import importlib.util
import os
import subprocess
import sys
import zipfile

import pytest

from rig.built_packs import install_pack, pack_file
from seesay_engine.errors import SeesayError
from seesay_engine.models.translation.detection import language_of
from seesay_engine.models.translation.languages import (
    OFFERED,
    find_language,
    is_right_to_left,
    name_of,
    own_name,
)
from seesay_engine.models.translation.packs import Pack
from seesay_engine.models.translation.pieces import pieces_of
from seesay_engine.models.translation.translate import (
    LONGEST_TEXT,
    UnfaithfulError,
    can_translate,
    translate,
)


def test_lines_and_bare_figures_are_kept(packed):
    lines = translate(packed, "The dog is sleeping. The house is red.\n\n12.50", to="de").split(
        "\n"
    )
    assert "Hund" in lines[0] and "Haus" in lines[0]
    assert lines[1:] == ["", "12.50"]


def test_capitals_are_translated(packed):
    assert "Haus" in translate(packed, "THE HOUSE IS RED.", to="de")


def test_pivots_through_english(packed):
    assert can_translate(packed, "de-AT", "ro")
    assert "cas" in translate(packed, "Das Haus ist groß.", source="de", to="ro").lower()


def test_a_changed_figure_is_refused(packed):
    with pytest.raises(UnfaithfulError, match="changed a figure"):
        translate(packed, "The code is 7 7 3 7 7 3 7.", to="de")


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("Hello", {"to": "fr"}, "French is not installed.*models install fr"),
        ("Hola", {"to": "de", "source": "es"}, "Spanish is not installed"),
        ("Hello", {"to": "xx"}, '"xx" is not a language'),
        ("a" * (LONGEST_TEXT + 1), {"to": "de"}, "in parts"),
    ],
    ids=["no pack", "no first pack", "unknown", "too long"],
)
def test_says_why_it_cannot(packed, text, options, message):
    with pytest.raises(SeesayError, match=message):
        translate(packed, text, **options)


def test_finds_packs_installed_for_argos(bare, argos_folder):
    assert not can_translate(bare, "en", "de")
    with zipfile.ZipFile(pack_file()) as archive:
        archive.extractall(argos_folder)
    (argos_folder / "something else").mkdir()
    assert "Haus" in translate(bare, "The house is red.", to="de")


def test_a_pack_damaged_on_disk_is_named(bare):
    install_pack(bare.store.root.parent)
    os.truncate(bare.store.root / "translate-en_de" / "model" / "model.bin", 1000)
    with pytest.raises(SeesayError, match=r"damaged.*models install de"):
        translate(bare, "Hello.", to="de")


def test_byte_pair_packs_are_cut_and_joined(tmp_path):
    (tmp_path / "bpe.model").write_text("#version: 0.2\nd o\ndo g</w>\nt h\nth e</w>\n")
    pieces = pieces_of(Pack(tmp_path, "en", "es", "1", "", ""))
    tokens = pieces.encode("the dogs, the dog.")
    assert tokens == ["the", "do@@", "g@@", "s", ",", "the", "dog", "."]
    assert pieces.decode(tokens) == "the dogs, the dog."


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("DE", "de"),
        ("de_AT.UTF-8", "de"),
        ("Deutsch", "de"),
        ("german", "de"),
        ("pt-BR", "pb"),
        ("zh-Hant", "zt"),
        ("xx", None),
        ("", None),
        ("../de", None),
    ],
)
def test_languages_are_known_by_code_and_name(text, code):
    assert find_language(text) == code


def test_every_offered_language_has_a_name_of_its_own():
    assert all(own_name(code).lower() == name_of(code, code).lower() for code in OFFERED)
    assert [find_language(own_name(code)) for code in OFFERED] == list(OFFERED)
    assert {code for code in OFFERED if is_right_to_left(code)} == {"ar", "fa", "he", "ur"}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("BITTE NICHT STÖREN", "de"),
        ("El perro duerme en el sofá.", "es"),
        ("Köpek kanepede uyuyor.", "tr"),
        ("你好世界", "zh"),
        ("مرحبا بالعالم", "ar"),
        ("Los Angeles", "en"),
        ("Maria de la Cruz, Director", "en"),
        ("12.50", "en"),
    ],
)
def test_detects_the_language(packed, text, code):
    assert language_of(packed, text) == code


def _python(python, code, packed, **env):
    env = os.environ | {"SEESAY_HOME": str(packed.store.root.parent)} | env
    return subprocess.check_output([python, "-X", "utf8", "-c", code], env=env, encoding="utf-8")


def test_translating_opens_no_socket_and_needs_no_pytorch(packed):
    code = """
import sys
def forbid(event, _details):
    assert event not in ("socket.connect", "socket.getaddrinfo"), event
sys.addaudithook(forbid)
sys.modules["torch"] = None
from seesay_app.cli.main import main
sys.exit(main(["translate", "The house is red.", "--to", "de"]))
"""
    assert "Haus" in _python(sys.executable, code, packed)


@pytest.mark.slow
def test_argostranslate_agrees(packed, tmp_path):
    """SEESAY_ARGOS_PYTHON may name the Python of another environment that has the extra."""
    python = os.environ.get("SEESAY_ARGOS_PYTHON")
    if not (python or importlib.util.find_spec("argostranslate")):
        pytest.skip("the extra argos is not installed")
    text = "A man rides a horse on a beach. Dr. Lee paid 3.50 for it.\nTHE HOUSE IS RED.\nTwo cats"
    code = f"""
import sys
def forbid(event, _details):
    assert event not in ("socket.connect", "socket.getaddrinfo"), event
sys.addaudithook(forbid)
from seesay_app.cli.main import main
assert main(["translate", {text!r}, "--to", "de"]) == 0
assert "argostranslate.translate" in sys.modules
"""
    folders = {f"XDG_{name}_HOME": str(tmp_path) for name in ("DATA", "CONFIG", "CACHE")}
    theirs = _python(python or sys.executable, code, packed, SEESAY_TRANSLATOR="argos", **folders)
    assert theirs.strip() == translate(packed, text, to="de")
