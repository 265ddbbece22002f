import gettext
import re
from string import Formatter

import pytest
from babel.messages import pofile

from seesay_resources.locale.__main__ import FOLDER

pytestmark = pytest.mark.parametrize("language", ["es", "fr", "de", "tr"])

# What the user has to type, so must not be translated.
TYPED = re.compile(r'"(?:seesay|pip|ollama) [^"]+"|--\w+|SEESAY_\w+')


def translated(language):
    with (FOLDER / language / "LC_MESSAGES" / "seesay.po").open("rb") as file:
        catalogue = pofile.read_po(file, abort_invalid=True)
    messages = [each for each in catalogue if each.id and any(each.string)]
    assert len(messages) > 100
    return messages


def placeholders(text):
    return {name for _text, name, _format, _conversion in Formatter().parse(text) if name}


def test_placeholders_and_commands_agree(language):
    for message in translated(language):
        english = message.id[-1] if message.pluralizable else message.id
        forms = message.string if message.pluralizable else [message.string]
        assert placeholders(forms[-1]) == placeholders(english), english
        for form in forms:
            assert placeholders(form) <= placeholders(english), form
            assert all(typed in form for typed in TYPED.findall(english)), form
            assert form.count("&") == english.count("&"), form


def test_the_compiled_catalogue_matches_its_source(language):
    compiled = gettext.translation("seesay", FOLDER, [language])
    for message in translated(language):
        if message.pluralizable:
            assert compiled.ngettext(*message.id, 1) == message.string[0]
            assert compiled.ngettext(*message.id, 5) == message.string[-1]
        else:
            assert compiled.gettext(message.id) == message.string
