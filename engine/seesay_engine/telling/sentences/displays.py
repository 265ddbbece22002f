"""How the reading of a meter is said."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.hand.displays import Display
from seesay_engine.scene.displays import Readout
from seesay_engine.telling.sentences.figures import spoken_figures
from seesay_engine.telling.tell import Translate, joined, tell


@tell.register
def _display(fact: Display, translate: Translate = str) -> str:
    rows = [row for row, _place in fact.rows]
    # Translators: about the display of a meter.
    cut = _("Some of it may be out of the picture.") if any(row.cut_off for row in rows) else ""
    if not any(row.text for row in rows):
        # Translators: the display of a meter, a scale or an oven.
        return joined(_("A display that I cannot read."), cut)
    # One hedge does for several rows.
    unsure = len(rows) > 1 and not any(row.sure for row in rows)
    values = "; ".join(_row(row, hedged=not (row.sure or unsure)) for row in rows)
    return joined(_frame(fact, unsure=unsure).format(values=values), cut)


def _frame(fact: Display, *, unsure: bool) -> str:
    if fact.partial and unsure:
        # Translators: {values} is two of the three numbers that such a monitor shows.
        return _("A blood pressure monitor. I can read only a part, which seems to be: {values}.")
    if fact.partial:
        # Translators: {values} is one of the three numbers that such a monitor shows.
        return _("A blood pressure monitor. I can read only a part: {values}.")
    if fact.blood_pressure and unsure:
        # Translators: {values} is such as "SYS 120; DIA 80; PULSE 64".
        return _("A blood pressure monitor that seems to show, from the top: {values}.")
    if fact.blood_pressure:
        # Translators: {values} is such as "SYS 120; DIA 80; PULSE 64".
        return _("A blood pressure monitor showing, from the top: {values}.")
    if unsure:
        # Translators: {values} is several readings, from the top down.
        return _("A display that seems to show {values}.")
    # Translators: {values} is such as "5.8 mmol/L", or several, from the top down.
    return _("A display showing {values}.")


def _row(row: Readout, *, hedged: bool) -> str:
    if not row.text:
        # Translators: stands for one row of a meter's display, in a list of its rows.
        return _("a row that I cannot read")
    # Translators: a meter shows only dashes, and so has no reading yet.
    value = spoken_figures(row.value) if row.text.strip("-.") else _("dashes")
    # Translators: {value} is a reading or a sum of money that may have been misread.
    return joined(row.name, _("perhaps {value}").format(value=value) if hedged else value)
