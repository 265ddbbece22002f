"""How tables, fields and tick boxes are said."""

from seesay_engine.catalogue import _, ngettext
from seesay_engine.facts.structure import (
    SIGNS,
    UNREAD,
    Code,
    Field,
    Formula,
    Illustration,
    Pairing,
    Table,
    TablePart,
    Tick,
)
from seesay_engine.facts.text import CELL_BREAK
from seesay_engine.telling.sentences.figures import spoken_figures
from seesay_engine.telling.tell import Translate, joined, sentence, stated, tell


@tell.register
def _table(fact: Table, translate: Translate = str) -> str:
    return "\n".join(tell(part, translate) for part in fact.parts())


@tell.register
def _part(fact: TablePart, translate: Translate = str) -> str:
    table = fact.table
    if fact.row is not None:
        return sentence(_row(table.body[fact.row], table.headings, translate))
    named = ", ".join(spoken_cell(heading, translate) for heading in table.headings if heading)
    # Translators: {headings} is a list of the headings of a table's columns.
    return joined(
        table_size(table), named and sentence(_("Headings: {headings}").format(headings=named))
    )


def table_size(table: Table) -> str:
    count, width = len(table.rows) - table.heading_rows, len(table.rows[0])
    # Translators: part of "Table with 3 rows and 4 columns."
    rows = ngettext("{count} row", "{count} rows", count).format(count=count)
    # Translators: part of "Table with 3 rows and 4 columns."
    columns = ngettext("{count} column", "{count} columns", width).format(count=width)
    # Translators: said before a table, such as "Table with 3 rows and 4 columns."
    return _("Table with {rows} and {columns}.").format(rows=rows, columns=columns)


def _row(cells: tuple[str, ...], headings: tuple[str, ...], translate: Translate) -> str:
    """Empty cells are passed over, so every other cell comes with its heading."""
    filled = [index for index, cell in enumerate(cells) if cell]
    if not any(headings):
        return "; ".join(spoken_cell(cell, translate) for cell in cells[: filled[-1] + 1])
    parts = []
    for index in filled:
        # A row's name needs no heading, but a bare figure does.
        if not index and (not headings[0] or any(map(str.isalpha, cells[0]))):
            parts.append(spoken_cell(cells[0], translate))
        else:
            label = (
                spoken_cell(headings[index], translate) if headings[index] else column_name(index)
            )
            parts.append(labelled(label, spoken_cell(cells[index], translate)))
    return "; ".join(parts)


def spoken_cell(text: str, translate: Translate = str) -> str:
    """Voices pass over a lone sign, which would then sound like an empty cell."""
    if text in SIGNS or text in ("✓", "✔", "√"):
        # Translators: a table's cell that holds a tick, or an empty tick box.
        return _("ticked") if SIGNS.get(text, (True,))[0] else _("not ticked")
    if text in ("-", "–", "—", "−"):
        # Translators: a table's cell that holds only this sign.
        return _("dash")
    if text == UNREAD:
        # Translators: a table's cell that holds something which could not be read.
        return _("not read")
    if not text:
        # Translators: said for an empty cell of a table, or an empty field of a form.
        return _("blank")
    said = spoken_figures(text).replace(CELL_BREAK, ", ")
    # A figure needs no translation, and must not risk one.
    return translate(said) if any(map(str.isalpha, text)) else said


def column_name(index: int) -> str:
    # Translators: stands for the heading of a table's column that has none.
    return _("Column {number}").format(number=index + 1)


def labelled(label: str, value: str) -> str:
    if label.endswith(("?", ":")):
        return f"{label} {value}"
    # Translators: a table's cell with its heading, or a form's answer with its label.
    return _("{label}: {value}").format(label=label, value=value)


@tell.register
def _pairing(fact: Pairing, translate: Translate = str) -> str:
    # Translators: a warning, said once after a form.
    return _("Some answers may belong to another label.")


@tell.register
def _field(fact: Field, translate: Translate = str) -> str:
    return labelled(spoken_cell(fact.label, translate), spoken_cell(fact.value, translate))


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
    return sentence(wording.format(label=spoken_cell(fact.label, translate)))


@tell.register
def _illustration(fact: Illustration, translate: Translate = str) -> str:
    if not fact.text:
        # Translators: said in the place of a picture inside a document.
        return _("A picture that I cannot make out.")
    # Translators: said in the place of a picture inside a document. {text} describes it.
    return _("Picture: {text}").format(text=stated(translate(fact.text), hedged=fact.hedged))


@tell.register
def _verbatim(fact: Code | Formula, translate: Translate = str) -> str:
    return fact.text
