"""The set-up script's choices, and the check of licences. Neither installs anything here."""

import shutil
import sys
import tomllib
from importlib.metadata import PathDistribution, distribution

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from installer.bootstrap import (
    PACKAGE,
    PINS,
    SLOW,
    WINDOWS_PINS,
    debian_packages,
    missing_packages,
    selects_slow_tests,
    succeeds,
)
from installer.contents import is_wanted, own_modules
from installer.licences import gather_licences, is_gpl
from rig import ROOT
from tests.installer.programs import run

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]


@pytest.mark.parametrize("arguments", [(), ("--yes",), ("walk",), ("package", "now")])
def test_a_wrong_call_sets_nothing_up(arguments):
    assert not run(sys.executable, ROOT / "installer" / "bootstrap.py", *arguments, status=2)


def test_only_a_choice_of_slow_tests_installs_their_tools():
    assert selects_slow_tests(["-m", "slow"])
    assert selects_slow_tests(["tests/installer", "-m", ""])
    assert not selects_slow_tests(["-m", "not slow"])
    assert not selects_slow_tests(["--maxfail=1", "-k", "slow"])


def test_lists_of_debian_packages_give_no_comments():
    names = debian_packages(*SLOW.purposes, *PACKAGE.purposes)
    assert {"libespeak-ng1", "xvfb", "debootstrap", "binutils"} <= set(names)
    assert all(name == name.lower() and "#" not in name for name in names)


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian")
def test_a_package_that_another_provides_is_not_asked_for():
    assert missing_packages(["dpkg", "awk", "no-such-package"]) == ["no-such-package"]


def test_a_step_of_the_set_up_is_heard_only_if_it_fails(capfd):
    talk = "import sys; print('pages'); print('of warnings', file=sys.stderr); sys.exit({})"
    assert succeeds(sys.executable, "-c", talk.format(0))
    assert capfd.readouterr() == ("", "")
    assert not succeeds(sys.executable, "-c", talk.format(1))
    assert "of warnings" in capfd.readouterr().err


@pytest.mark.parametrize("system", ["linux", "win32"])
def test_every_dependency_is_pinned_within_its_range(system):
    lines = (PINS.read_text("utf-8") + WINDOWS_PINS.read_text("utf-8")).splitlines()
    pins = (line.split("==") for line in lines if not line.startswith("#"))
    pinned = {canonicalize_name(name): version for name, version in pins}
    extras = PROJECT["optional-dependencies"]
    used = [each for name in ("train", "test", "lint", "slow", "package") for each in extras[name]]
    for need in map(Requirement, PROJECT["dependencies"] + used):
        if not need.marker or need.marker.evaluate({"sys_platform": system}):
            assert pinned[canonicalize_name(need.name)] in need.specifier


@pytest.mark.parametrize(
    ("stated", "gpl"),
    [
        ("License: GPL-3.0-or-later", True),
        ("License-Expression: MIT AND AGPL-3.0", True),
        ("Classifier: License :: OSI Approved :: GNU General Public License v2 (GPLv2)", True),
        ("License: LGPL-3.0-only OR GPL-2.0-only", False),
        ("Classifier: License :: GNU Lesser General Public License v3 (LGPLv3)", False),
        ("License: MIT", False),
    ],
)
def test_the_gpl_is_told_from_other_licences(stated, gpl, tmp_path):
    (tmp_path / "METADATA").write_text(f"Name: library\n{stated}\n")
    assert is_gpl(PathDistribution(tmp_path)) == gpl


def test_nothing_that_seesay_runs_on_is_gpl():
    needs = list(PROJECT["dependencies"])
    for need in map(Requirement, needs):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            library = distribution(need.name)
            assert not is_gpl(library), need.name
            needs += [each for each in library.requires or () if each not in needs]


def test_a_gpl_codec_inside_a_wheel_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"GPL: libx264\.164\.dylib"):
        gather_licences(["cv2/.dylibs/libx264.164.dylib", "cv2/cv2.abi3.so"], tmp_path)


def test_the_bundle_takes_every_command_and_one_systems_back_ends(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    modules = set(own_modules(ROOT))
    assert {"seesay_app.cli.commands.alt", "seesay_app.hotkeys.windows"} <= modules
    assert not {"seesay_app.hotkeys.macos", "seesay_app.linux.bus"} & modules
    assert is_wanted("PySide6/plugins/platforms/qwindows.dll")
    assert not is_wanted("PySide6/Qt6VirtualKeyboard.dll")
    assert not is_wanted("speech_recognition/flac-win32.exe")
