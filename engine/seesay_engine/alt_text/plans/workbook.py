"""A plan as an Excel workbook, with thumbnails."""

import io
from collections.abc import Sequence

from seesay_engine.alt_text.plans.rows import COLUMNS, Row
from seesay_engine.alt_text.reports import THUMBNAIL, thumbnail_of
from seesay_engine.alt_text.wording import plans as words

_WIDTHS = (12, 50, 25, 25, 30, 25, 6, 40, 12, 40, 40, 25, 25, 3)


def as_workbook(rows: Sequence[Row]) -> bytes:
    from xlsxwriter import Workbook

    with Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        # As text, or "1-2" would turn into a date when it is typed.
        plain = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        sheet.write_row(0, 0, [*COLUMNS, "thumbnail"], book.add_format({"bold": True}))
        sheet.freeze_panes(1, 2)
        for column, width in enumerate(_WIDTHS):
            sheet.set_column(column, column, width, plain)
        choices = {"validate": "list", "source": ["yes", "no", "decorative"], "show_error": False}
        sheet.data_validation(1, 0, len(rows) + 1, 0, choices | {"input_message": words.how()})
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row.cells.values()):
                if value:
                    sheet.write_string(number, column, value, plain)
            if small := row.picture and thumbnail_of(row.picture):
                sheet.set_row_pixels(number, THUMBNAIL[1] + 4)
                about = {"image_data": io.BytesIO(small), "description": words.thumbnail(number)}
                sheet.insert_image(number, len(COLUMNS), "thumbnail.jpg", about)
    return file.getvalue()
