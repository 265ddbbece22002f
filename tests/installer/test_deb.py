"""Builds the .deb and the archive, and uses them in a clean Debian with no network.

SEESAY_DEB may name a package that is already built, with the archive beside it.
"""

import json
import os
import re
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import pytest
import soundfile
from PIL import Image

from rig import ROOT
from rig.built_packs import pack_file
from rig.desktop.fixtures import ear, keep, session, show  # noqa: F401
from rig.desktop.programs import Seesay
from rig.desktop.scenes import video
from seesay_engine.home import cache_folder
from seesay_engine.models.listening.package import RECOGNISER
from seesay_engine.models.store.download import download
from tests.desktop_app.end_to_end.test_language import command
from tests.installer.debian_root import DebianRoot
from tests.installer.jobs import CAT, JOBS
from tests.installer.programs import run

pytestmark = pytest.mark.slow

INSIDE = Path("opt/seesay/_internal")


@pytest.fixture(scope="module")
def deb():
    if not shutil.which("dpkg-deb"):
        pytest.skip("needs Debian")
    build = (sys.executable, ROOT / "installer" / "bootstrap.py", "package", "--yes")
    return Path(os.environ.get("SEESAY_DEB") or run(*build).splitlines()[-1])


@pytest.fixture(scope="module")
def debian(deb, tmp_path_factory):
    root = DebianRoot(tmp_path_factory.mktemp("debian") / "root")
    shutil.copyfile(deb, root.path / "seesay.deb")
    install = ("apt-get", "install", "--yes", "--no-install-recommends", "/seesay.deb")
    root.run(*install, "--download-only", network=True)  # Debian's own libraries
    root.run(*install)
    yield root
    shutil.rmtree(root.path)


@pytest.fixture
def folder():
    """The home folder of an ordinary user."""
    with tempfile.TemporaryDirectory(prefix="Zoë 李 ", dir="/tmp") as name:
        yield Path(name)


@pytest.fixture
def seesay(debian, folder):
    def installed(*arguments, status=0):
        run("chown", "--recursive", "nobody", folder)
        call = (f"HOME={folder}", "seesay", *arguments)
        return debian.run(*call, status=status, user="nobody", folder=folder)

    return installed


def test_it_is_small_and_has_neither_python_nor_a_network(deb, debian):
    assert deb.stat().st_size < 500 * 10**6
    assert not list(debian.path.glob("usr/bin/python*"))
    assert not list((debian.path / INSIDE).glob("*torch*"))
    assert re.findall(r"(\w+):", debian.run("cat", "/proc/net/dev")) == ["lo"]


def test_the_menu_entry_has_its_program_and_icon(debian):
    entry = debian.path / "usr/share/applications/app.seesay.Seesay.desktop"
    assert run("desktop-file-validate", entry) == ""
    fields = dict(line.split("=") for line in entry.read_text().splitlines()[1:])
    assert debian.run(fields["Exec"], "--version").startswith("seesay ")
    assert (debian.path / f"usr/share/icons/hicolor/scalable/apps/{fields['Icon']}.svg").is_file()


def test_every_library_finds_what_it_needs(debian):
    # Qt passes over its GTK theme on a desktop that has no GTK.
    search = ("find", f"/{INSIDE}", "-type", "f", "-name", "*.so*", "!", "-name", "libqgtk3.so")
    needs = debian.run(f"LD_LIBRARY_PATH=/{INSIDE}", *search, "-exec", "ldd", "{}", "+")
    assert "libQt6Gui.so.6 =>" in needs
    assert not set(re.findall(r"(\S+) => not found", needs))


def test_the_licence_page_names_every_bundled_library(debian):
    page = (ROOT / "docs" / "licences.md").read_text("utf-8").lower().replace("_", "-")
    names = [path.name for path in (debian.path / INSIDE / "licences").iterdir() if path.is_dir()]
    assert "numpy" in names
    listed = set(re.findall(r"(?<=[|,] )[\w.-]+(?=,| \|)", page))
    assert [name for name in names if name.lower().replace("_", "-") not in listed] == []


@pytest.mark.parametrize("job", JOBS)
def test_the_main_jobs(job, seesay, folder):
    job(seesay, folder)


def test_formats_with_libraries_of_their_own(seesay, folder):
    Image.open(CAT).save(folder / "cat.avif")
    (folder / "word.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="100">'
        '<text x="20" y="60" font-size="40" font-family="DejaVu Sans">Quay Street</text></svg>'
    )
    assert "cat" in seesay("describe", "cat.avif")
    assert "Quay Street" in seesay("read", "word.svg")


def test_the_camera_a_language_and_the_voice(seesay, folder):
    video(folder / "camera.avi", (Image.open(CAT), 1))
    seesay("models", "install", shutil.copy(pack_file(), folder))
    said = seesay("describe", "--camera", "camera.avi", "--lang", "de", "--wav", "a.wav", "--json")
    assert "Katze" in json.loads(said)["spoken"]
    samples, rate = soundfile.read(folder / "a.wav")
    assert (abs(samples) > 0.01).sum() > rate / 2
    assert "Haus" in seesay("translate", "The house is red.", "--to", "de")
    assert "de, Deutsch, German" in seesay("models", "list", "--languages")


def recogniser_source():
    """Whisper as it is published, which the bundle must convert for itself."""
    (kept := cache_folder() / "test-recogniser").mkdir(parents=True, exist_ok=True)
    for file in RECOGNISER.files:
        download(file, kept, lambda _done, _total: None)
    return kept


@pytest.fixture
def app(debian, folder, session, keep):  # noqa: F811
    return keep(Seesay(session, folder, program=(*debian.prefix(), "seesay-app")))


def test_the_hotkey(app, show, ear):  # noqa: F811
    show(CAT)
    app.hotkey("window")
    ear.await_heard(app.await_result("cat").splitlines()[1])
    assert app.launch("quit") == 0
    assert app.process.wait(90) == 0


def test_a_spoken_command(app, debian, folder, ear):  # noqa: F811
    source = shutil.copytree(recogniser_source(), folder / "source")
    debian.run(f"SEESAY_HOME={folder}", "seesay", "models", "install", source)
    command(app, ear, "What can I say?")
    app.await_result("Describe the screen.")


def test_uninstalling_keeps_the_users_data(debian, seesay, folder):
    """It leaves no Seesay for a later test."""
    seesay("models", "install", shutil.copy(pack_file(), folder))
    before = sorted((folder / ".local" / "share" / "Seesay").rglob("*"))
    debian.run("dpkg", "--purge", "seesay")
    assert not (debian.path / "opt" / "seesay").exists()
    assert before
    assert all(path.exists() for path in before)


def test_the_archive_needs_neither_the_package_nor_root(deb, debian, folder):
    """After the purge, which has left Debian's libraries."""
    (archive,) = deb.parent.glob("seesay-*-linux-*.tar.gz")
    run(
        "tar",
        "--extract",
        "--strip-components=1",
        "--file",
        archive,
        "--one-top-level=unpacked",
        cwd=folder,
    )

    def as_user(*command, status=0):
        run("chown", "--recursive", "nobody", folder)
        return debian.run(f"HOME={folder}", *command, status=status, user="nobody", folder=folder)

    as_user("unpacked/install.sh")
    shutil.rmtree(folder / "unpacked")
    for job in JOBS[:2]:
        job(partial(as_user, ".local/bin/seesay"), folder)
