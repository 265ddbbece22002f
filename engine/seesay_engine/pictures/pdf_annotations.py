"""Takes what people have added to a PDF's page: answers, ticks, typed words and notes."""

import ctypes
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

_UNSEEN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_SILENT = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP)
_TICKS = {raw.FPDF_FORMFIELD_CHECKBOX: "☐☑", raw.FPDF_FORMFIELD_RADIOBUTTON: "○◉"}
_LISTS = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)


class Annotation(NamedTuple):
    text: str
    edges: tuple[float, float, float, float]  # left, bottom, right and top, in points
    on_page: bool  # rather than behind an icon or a highlight


def annotations_of(page: pypdfium2.PdfPage) -> Iterator[Annotation]:
    """Values are taken before their drawings, which may be missing, stale or cut short."""
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if not (one := raw.FPDFPage_GetAnnot(page, index)):
            continue
        kind, edges = raw.FPDFAnnot_GetSubtype(one), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(one, edges)
        if raw.FPDFAnnot_GetFlags(one) & _UNSEEN:
            # Flattening would draw one that is only for the printer.
            raw.FPDFAnnot_SetFlags(one, raw.FPDF_ANNOT_FLAG_HIDDEN)
            text = ""
        elif kind == raw.FPDF_ANNOT_WIDGET:
            text = _answer(page.pdf.formenv, one)
        else:
            text = (
                "" if kind in _SILENT else _string(raw.FPDFAnnot_GetStringValue, one, b"Contents")
            )
        raw.FPDFPage_CloseAnnot(one)
        if text := " ".join(text.split()):
            on_page = kind in (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT)
            yield Annotation(text, (edges.left, edges.bottom, edges.right, edges.top), on_page)


def _answer(form: Any, widget: Any) -> str:
    """Nothing where the field's drawing says it better."""
    kind = raw.FPDFAnnot_GetFormFieldType(form, widget) if form else -1
    if kind in _TICKS:
        return _TICKS[kind][bool(raw.FPDFAnnot_IsChecked(form, widget))]
    if kind in _LISTS:
        chosen = [
            _string(raw.FPDFAnnot_GetOptionLabel, form, widget, option)
            for option in range(raw.FPDFAnnot_GetOptionCount(form, widget))
            if raw.FPDFAnnot_IsOptionSelected(form, widget, option)
        ]
        return ", ".join(chosen) or _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)
    if kind != raw.FPDF_FORMFIELD_TEXTFIELD:
        return ""
    secret = raw.FPDFAnnot_GetFormFieldFlags(form, widget) & raw.FPDF_FORMFLAG_TEXT_PASSWORD
    # A script may show a value of 0.15 as 15%.
    script = raw.FPDFAnnot_GetFormAdditionalActionJavaScript
    formatted = _string(script, form, widget, raw.FPDF_ANNOT_AACTION_FORMAT)
    drawing = _string(raw.FPDFAnnot_GetAP, widget, raw.FPDF_ANNOT_APPEARANCEMODE_NORMAL)
    if secret or (formatted and "BT" in drawing):
        return ""
    return _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)


def _string(get: Callable[..., int], *about: object) -> str:
    size = get(*about, None, 0)
    buffer = ctypes.create_string_buffer(max(2, size))
    get(*about, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", "ignore")
