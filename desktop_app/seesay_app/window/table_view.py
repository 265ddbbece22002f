"""A table of the result, as a table that screen readers know: each cell has its headings."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from seesay_app.window.controls import name
from seesay_app.wording import moving as words
from seesay_app.wording import window as labels
from seesay_engine.facts.structure import Table, TablePart
from seesay_engine.telling.sentences.structure import column_name, labelled, spoken_cell, table_size

_WIDEST = 32  # letters; a longer cell wraps
_Key, _Held = Qt.Key, Qt.KeyboardModifier
_ARROWS = (_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down)
# Orca's, then those of NVDA and JAWS. Outside web pages, screen readers leave them to the program.
_TABLE_KEYS = (_Held.AltModifier | _Held.ShiftModifier, _Held.ControlModifier | _Held.AltModifier)


def is_table_key(event: QKeyEvent) -> bool:
    return event.key() in _ARROWS and event.modifiers() & ~_Held.KeypadModifier in _TABLE_KEYS


class TableView(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self._table: Table | None = None
        self._row = 0
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeading)
        name(self, labels.result())
        self.hide()

    def show_table(self, table: Table | None, row: int = 0) -> None:
        if table is not self._table:
            self._table = table
            self.clear()
            self.setVisible(table is not None)
            if table:
                self._fill(table)
        if table and not self.hasFocus():
            # Qt tells screen readers that the current cell has the focus, wherever that is.
            self.setCurrentIndex(QModelIndex())
            self._row = min(row, self.rowCount() - 1)
            self.scrollTo(self.model().index(self._row, 0))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if not self.currentIndex().isValid():
            self.setCurrentCell(self._row, 0)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = QKeyEvent(event.type(), event.key(), _Held.NoModifier)
        super().keyPressEvent(plain if is_table_key(event) else event)

    def _fill(self, table: Table) -> None:
        body = table.body
        name(self, table_size(table))
        self.setRowCount(len(body))
        self.setColumnCount(len(table.headings))
        self.setHorizontalHeaderLabels(
            [heading or column_name(index) for index, heading in enumerate(table.headings)]
        )
        if table.has_row_names:
            self.setVerticalHeaderLabels([row[0] for row in body])
        for row, texts in enumerate(body):
            unsure = {word.text for word in TablePart(table, row).words if word.unsure}
            for column, text in enumerate(texts):
                item = QTableWidgetItem(text)
                said, heading = spoken_cell(text), table.headings[column]
                # Orca does not say the headings of Qt's tables.
                if heading and (column or not table.has_row_names):
                    said = labelled(heading, said)
                if unsure.intersection(text.split()):
                    font = item.font()
                    font.setUnderline(True)
                    font.setItalic(True)
                    item.setFont(font)
                    said = words.doubtful(said)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, said)
                self.setItem(row, column, item)
        self.resizeColumnsToContents()
        for column in range(self.columnCount()):
            letter = self.fontMetrics().averageCharWidth()
            self.setColumnWidth(
                column, min(self.columnWidth(column) + 2 * letter, _WIDEST * letter)
            )
        self.resizeRowsToContents()
