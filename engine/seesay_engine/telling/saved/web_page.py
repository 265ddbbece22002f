"""Writes a reading as one HTML file, whose headings, lists and tables a screen reader can walk."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from xml.etree.ElementTree import tostring

from seesay_engine.catalogue import _
from seesay_engine.facts.contents import whole_paragraphs
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.mathml import mathml_of
from seesay_engine.facts.maths import PrintedFormula
from seesay_engine.facts.reading import PageStart, Paragraph, Word
from seesay_engine.facts.structure import Code, Field, Heading, ListItem, Table, Tick
from seesay_engine.facts.text import CELL_BREAK, text_of
from seesay_engine.models.loaded import Models
from seesay_engine.telling.sentences import tell
from seesay_engine.telling.sentences.structure import table_size
from seesay_engine.telling.tell import joined
from seesay_engine.version import VERSION

_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="generator" content="Seesay {version}">
<title>{title}</title>
<style>
body {{ font: 1.2rem/1.5 sans-serif; max-width: 50em; margin: auto; padding: 1em }}
table {{ border-collapse: collapse }}
th, td {{ border: 1px solid; padding: 0.3em 0.6em; text-align: start }}
dt {{ font-weight: bold }}
</style>
</head>
<body>
<main dir="auto">
{body}
</main>
</body>
</html>
"""
_BULLET = re.compile(r"^(?:[•◦▪■●‣·]\s*|[-–*]\s+(?=\D))")
_LANGUAGE_SAMPLE = 2000  # letters

Part = tuple[str, Sequence[Fact | str]]  # a title, and facts or sentences


def as_html(models: Models, parts: Sequence[Part]) -> bytes:
    from seesay_engine.models.translation.detection import language_of
    from seesay_engine.models.translation.languages import standard_tag

    body = [line for title, items in parts for line in (_tag("h1", escape(title)), *_body(items))]
    read = text_of(item for _title, items in parts for item in items if isinstance(item, Fact))
    language = language_of(models, read[:_LANGUAGE_SAMPLE], ("en",)) if read else "en"
    page = _PAGE.format(
        language=escape(standard_tag(language)),
        version=VERSION,
        title=escape(", ".join(title for title, _items in parts)),
        body="\n".join(body),
    )
    return page.encode(errors="replace")


def _body(items: Sequence[Fact | str]) -> Iterator[str]:
    shown = list(
        whole_paragraphs(one for one in items if isinstance(one, str) or not one.on_request)
    )
    # The title is the one h1, and no level is skipped under it.
    above: list[int] = []
    for kind, group in groupby(shown, type):
        wrapper = {ListItem: "ul", Tick: "ul", Field: "dl"}.get(kind)
        yield from [f"<{wrapper}>"] * bool(wrapper)
        for item in group:
            if isinstance(item, Heading):
                above = [*(level for level in above if level < item.level), item.level]
                yield _tag(f"h{len(above) + 1}", _marked(item.text, item.words))
            elif html := _element(item):
                yield html
        yield from [f"</{wrapper}>"] * bool(wrapper)


def _element(item: Fact | str) -> str:
    match item:
        case ListItem():
            return _tag("li", _marked(_BULLET.sub("", item.text), item.words))
        case Paragraph():
            return _tag("p", _marked(item.text.replace(CELL_BREAK, ", "), item.words))
        case Field():
            label, value = (_marked(text, item.words) for text in (item.label, item.value))
            return _tag("dt", label) + _tag("dd", value)
        case Tick():
            return _tag("li", _marked(tell(item), item.words))
        case Table():
            return "\n".join(_table(item))
        case Code():
            return _tag("pre", _tag("code", escape(item.text)))
        case PrintedFormula() if item.latex and (tree := mathml_of(item.latex)) is not None:
            tree.set("alttext", item.text)
            maths = tostring(tree, "unicode", short_empty_elements=False)
            doubt = f"({_('May be misread')})" * item.hedged
            return _tag("div", escape(item.before) + maths + escape(joined(item.after, doubt)))
        case PageStart():
            name = escape(tell(item))
            return f'<p role="doc-pagebreak" id="page-{item.number}" aria-label="{name}">{name}</p>'
    text = item if isinstance(item, str) else tell(item)
    return _tag("p", escape(text)) if text else ""


def _table(table: Table) -> Iterator[str]:
    yield "<table>"
    yield _tag("caption", escape(table_size(table)))
    spans = {(span.row, span.column): span for span in table.spans}
    for row, texts in enumerate(table.rows):
        cells, words = [], table.words_by_row[row] if table.words_by_row else ()
        for column, text in enumerate(texts):
            if table.first(row, column) != (row, column):
                continue
            span = spans.get((row, column))
            size = f' rowspan="{span.rows}" colspan="{span.columns}"' if span else ""
            named = not column and table.has_row_names
            scope = "col" if row < table.heading_rows else "row" if named else ""
            tag, role = ("th", f' scope="{scope}"') if scope and text else ("td", "")
            cells.append(f"<{tag}{role}{size}>{_marked(text, words)}</{tag}>")
        yield _tag("tr", "".join(cells))
    yield "</table>"


def _marked(text: str, words: Iterable[Word]) -> str:
    """Escaped, with each word that may have been misread marked."""
    unsure = {word.text for word in words if word.unsure}
    # Translators: the tooltip of a word in a saved web page.
    start = f'<mark title="{escape(_("May be misread"))}">'
    parts = re.split(r"(\s+)", text)
    return "".join(f"{start}{escape(p)}</mark>" if p in unsure else escape(p) for p in parts)


def _tag(name: str, html: str) -> str:
    return f"<{name}>{html}</{name}>"
