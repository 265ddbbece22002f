"""Puts a formula into words. Whatever has several parts says where it ends, as in ClearSpeak."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element

from seesay_engine.catalogue import _
from seesay_engine.facts.maths_signs import ACCENTS, FUNCTIONS, OPERATORS, SIGNS

_SCRIPTED = ("msub", "msup", "msubsup", "munder", "mover", "munderover")


def in_words(formula: Element) -> str:
    words = " ".join(_said(formula).split())
    return re.sub(r"(?: ?,)+", ",", words).strip(", ")


def _said(node: Element) -> str:
    match node.tag:
        case "mtext":
            return (node.text or "").replace("⧸", _symbol("¬"))
        case "mspace":
            apart = node.get("linebreak") or re.match(r"[1-9]", node.get("width", ""))
            return "," if apart else ""
        case "mi" | "mo" | "mn":
            return _symbol(node.text or "")
        case "mfrac":
            return _fraction(node)
        case "msqrt":
            # Translators: in a formula.
            return _root(_("the square root of {value}").format(value=_all(node)), node)
        case "mroot":
            # Translators: in a formula, such as "root 3 of x".
            wording = _("root {degree} of {value}")
            return _root(wording.format(degree=_said(node[1]), value=_said(node[0])), node[0])
        case "mtable":
            return _rows(node)
    return _scripted(node) if node.tag in _SCRIPTED else _all(node)


def _all(nodes: Iterable[Element]) -> str:
    return " ".join(map(_said, nodes))


def _is_simple(node: Element) -> bool:
    return sum(bool(each.text) for each in node.iter()) <= 1


def _is_product(node: Element) -> bool:
    """Such as "2 a", which needs no words to hold it together."""
    return all(each.tag in ("mrow", "mi", "mn") for each in node.iter())


def _named(text: str, names: Mapping[str, str]) -> str:
    return next((_(name) for forms, name in names.items() if text and text in forms), "")


def _symbol(text: str) -> str:
    if name := FUNCTIONS.get(text) or OPERATORS.get(text):
        return _(name)
    if len(text) != 1 or text == ".":
        return text.strip(".")
    if name := _named(text, SIGNS):
        return name
    letter = unicodedata.normalize("NFKC", text)[0]
    if letter.isascii():
        return letter
    name = unicodedata.name(letter, "").lower().replace("lamda", "lambda")
    if name.startswith("greek capital"):
        # Translators: in a formula. {letter} is the name of a Greek letter.
        return _("capital {letter}").format(letter=name.split()[-1])
    return name.split()[-1] if name.startswith("greek") else name


def _fraction(node: Element) -> str:
    parts = {"top": _said(node[0]), "bottom": _said(node[1])}
    if node.get("linethickness") == "0":
        # Translators: in a formula, a binomial coefficient.
        return _("{top} choose {bottom}").format(**parts)
    if _is_product(node[0]) and _is_product(node[1]):
        # Translators: in a formula, a short fraction.
        return ", " + _("{top} over {bottom}").format(**parts) + ","
    # Translators: in a formula, a long fraction.
    return _("the fraction {top}, over {bottom}, end of fraction").format(**parts) + ","


def _root(words: str, value: Element) -> str:
    # Translators: in a formula. {root} is such as "the square root of x plus 1".
    return words + "," if _is_simple(value) else _("{root}, end of root").format(root=words) + ","


def _rows(table: Element) -> str:
    if len(table) == 1:
        return _all(table)
    # Translators: in a formula, a row of a matrix or of several equations.
    wording = _("row {number}: {cells}")
    rows = (
        wording.format(number=number, cells=", ".join(map(_said, row)))
        for number, row in enumerate(table, 1)
    )
    return ", " + "; ".join(rows) + ","


def _scripted(node: Element) -> str:
    base, *scripts = node
    below = None if node.tag in ("msup", "mover") else scripts[0]
    above = None if node.tag in ("msub", "munder") else scripts[-1]
    said = _said(base)
    if _text(base) in OPERATORS:
        return _with_limits(said, below, above, limit=_text(base) == "lim")
    if node.tag == "mover" and (accent := _named(_text(scripts[0]), ACCENTS)):
        return accent.format(base=said)
    if below is not None:
        # Translators: in a formula, a subscript, such as "x sub 1".
        said = _("{base} sub {index}").format(base=said, index=_said(below))
        if not _is_product(below):
            # Translators: in a formula, after a long subscript.
            said += ", " + _("end of subscript")
        said += "" if _is_simple(below) else ","
    return said if above is None else _raised(said, above)


def _text(node: Element) -> str:
    return "".join(node.itertext())


def _with_limits(name: str, below: Element | None, above: Element | None, *, limit: bool) -> str:
    low, high = ("" if part is None else _said(part) for part in (below, above))
    if high:
        # Translators: in a formula, such as "the sum from i equals 1 to n, of".
        return _("{operator} from {low} to {high}, of").format(operator=name, low=low, high=high)
    if limit:
        # Translators: in a formula, such as "the limit as x goes to 0, of".
        return _("{operator} as {low}, of").format(operator=name, low=low)
    # Translators: in a formula, such as "the sum over i, of".
    return _("{operator} over {low}, of").format(operator=name, low=low)


def _raised(base: str, power: Element) -> str:
    text = _text(power)
    if text == "2":
        # Translators: in a formula.
        return _("{base} squared").format(base=base)
    if text == "3":
        # Translators: in a formula.
        return _("{base} cubed").format(base=base)
    if not any(map(str.isalnum, text)) and not set(text) & set("+-−±"):  # a prime or a star
        return f"{base} {_said(power)}"
    # Translators: in a formula.
    said = _("{base} to the power {power}").format(base=base, power=_said(power))
    # Translators: in a formula, after a long exponent.
    return said + "," if _is_simple(power) else f"{said}, {_('end of power')},"
