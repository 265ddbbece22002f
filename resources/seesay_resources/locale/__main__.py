"""Extracts the wording, merges it into each catalogue, and compiles them all."""

import re
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

FOLDER = Path(__file__).parent
_SOURCES = [FOLDER.parents[2] / name for name in ("engine", "desktop_app")]


def extracted() -> Catalog:
    template = Catalog()
    for source in _SOURCES:
        found = extract.extract_from_dir(source, comment_tags=["Translators:"])
        for _file, _line, message, notes, _context in found:
            template.add(message, auto_comments=notes)
    for name in _genres():
        template.add(name, auto_comments=["Translators: what sort of picture this is."])
    return template


def _genres() -> list[str]:
    """The names in the bank of prompts that are spoken."""
    prompts = (FOLDER.parent / "models" / "prompts" / "prompts.txt").read_text("utf-8")
    spoken = prompts.partition("names are spoken")[2]
    sections = re.findall(r"(?ms)^\[(?:genre|garment)\b.*?\n(.*?)(?=^\[|\Z)", spoken)
    return re.findall(r"(?m)^([^#\n].*?) = ", "".join(sections))


def main() -> None:
    template = extracted()
    for path in sorted(FOLDER.glob("*/LC_MESSAGES/seesay.po")):
        with path.open("rb") as source:
            catalogue = pofile.read_po(source, abort_invalid=True)
        # A guessed match would be a confident wrong sentence.
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with path.open("wb") as text, path.with_suffix(".mo").open("wb") as compiled:
            pofile.write_po(text, catalogue, width=100, ignore_obsolete=True)
            mofile.write_mo(compiled, catalogue)
        missing = sum(not (each.string and all(each.string)) for each in catalogue if each.id)
        print(f"{catalogue.locale}: {missing} of {len(catalogue)} untranslated")


if __name__ == "__main__":
    main()
