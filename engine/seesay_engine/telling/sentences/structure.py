"""How tables, fields and tick boxes are said."""

from collections.abc import Sequence

from seesay_engine.catalogue import _, ngettext
from seesay_engine.facts.reading import Paragraph, Word
from seesay_engine.facts.structure import Field, Table, Tick
from seesay_engine.pictures.picture import Box
from seesay_engine.telling.sentences.reading import doubts
from seesay_engine.telling.tell import Translate, joined, sentence, tell


@tell.register
def _table(fact: Table, translate: Translate = str) -> str:
    def said(text: str) -> str:
        # A figure needs no translation, and must not risk one.
        return translate(text) if any(map(str.isalpha, text)) else text

    headings = [said(heading) for heading in fact.headings]
    lines = [table_size(fact)]
    if named := ", ".join(filter(None, headings)):
        # Translators: {headings} is a list of the headings of a table's columns.
        lines[0] += " " + sentence(_("Headings: {headings}").format(headings=named))
    lines += [_row([said(cell) for cell in row], headings) for row in fact.body if any(row)]
    return "\n".join(filter(None, [*lines, _doubts(fact.words)]))


def table_size(table: Table) -> str:
    count, width = len(table.rows) - table.heading_rows, len(table.rows[0])
    # Translators: part of "Table with 3 rows and 4 columns."
    rows = ngettext("{count} row", "{count} rows", count).format(count=count)
    # Translators: part of "Table with 3 rows and 4 columns."
    columns = ngettext("{count} column", "{count} columns", width).format(count=width)
    # Translators: said before a table, such as "Table with 3 rows and 4 columns."
    return _("Table with {rows} and {columns}.").format(rows=rows, columns=columns)


def _row(cells: Sequence[str], headings: Sequence[str]) -> str:
    """Empty cells are passed over, so every other cell comes with its heading."""
    if not any(headings):
        last = max(index for index, cell in enumerate(cells) if cell)
        return sentence(", ".join(cell or _blank() for cell in cells[: last + 1]))
    # A row's name needs no heading, but a bare figure does.
    first = "" if any(map(str.isalpha, cells[0])) else headings[0]
    parts = (
        _labelled(heading or column_name(index), cell) if index or heading else cell
        for index, (heading, cell) in enumerate(zip([first, *headings[1:]], cells, strict=True))
        if cell
    )
    return sentence("; ".join(parts))


def column_name(index: int) -> str:
    # Translators: stands for the heading of a table's column that has none.
    return _("Column {number}").format(number=index + 1)


def _blank() -> str:
    # Translators: said for an empty cell of a table, or an empty field of a form.
    return _("blank")


def _labelled(label: str, value: str) -> str:
    if label.endswith(("?", ":")):
        return f"{label} {value}"
    # Translators: a table's cell with its heading, or a form's answer with its label.
    return _("{label}: {value}").format(label=label, value=value)


@tell.register
def _field(fact: Field, translate: Translate = str) -> str:
    text = _labelled(translate(fact.label), translate(fact.value) if fact.value else _blank())
    warning = _doubts(fact.words)
    return joined(sentence(text), warning) if warning else text


@tell.register
def _tick(fact: Tick, translate: Translate = str) -> str:
    wording = {
        # Translators: a tick box with its label.
        (False, True): _("Ticked: {label}"),
        # Translators: a tick box with its label.
        (False, False): _("Not ticked: {label}"),
        # Translators: a radio button with its label.
        (True, True): _("Selected: {label}"),
        # Translators: a radio button with its label.
        (True, False): _("Not selected: {label}"),
    }[fact.radio, fact.ticked]
    return joined(sentence(wording.format(label=translate(fact.label))), _doubts(fact.words))


def _doubts(words: tuple[Word, ...]) -> str:
    return doubts([Paragraph("", Box(0, 0, 0, 0), words, 1, 0)])
