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
    # Translators: {values} is such as "5.8 mmol/L", or several, from the top down.
    return joined(_("A display showing {values}.").format(values="; ".join(map(_row, rows))), cut)


def _row(row: Readout) -> str:
    if not row.text:
        # Translators: stands for one row of a meter's display, in a list of its rows.
        return _("a row that I cannot read")
    # Translators: a meter shows only dashes, and so has no reading yet.
    value = spoken_figures(row.value) if row.text.strip("-.") else _("dashes")
    # Translators: {value} is a reading or a sum of money that may have been misread.
    return joined(row.name, value if row.sure else _("perhaps {value}").format(value=value))
