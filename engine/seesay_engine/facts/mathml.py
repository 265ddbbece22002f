"""A formula's LaTeX as a tree of MathML, which is safe to put in a web page."""

import re
from html import unescape
from xml.etree.ElementTree import Element

_SPACING = re.compile(r"\\(?:[,;:! ]|q?quad\b)|~")
# LaTeX can also make links and styles, which no picture shows.
_ATTRIBUTES = {
    *"xmlns display mathvariant stretchy fence form accent linethickness width linebreak".split()
}
_PARTS = dict.fromkeys(("mfrac", "mroot", "msub", "msup", "munder", "mover"), 2)
_PARTS |= {"msubsup": 3, "munderover": 3}


def tidied(latex: str) -> str:
    """Without the space that the model puts after each sign, or a sentence's closing mark."""
    latex = re.sub(r"(?<!\\)(\\(?: |[a-zA-Z]+ (?=[a-zA-Z])))| ", lambda x: x[1] or "", latex)
    latex = latex.replace("...", r"\dots ")
    latex = re.sub(r"\\mathrm(?=\{[a-zA-Z]{3,}\})", r"\\text", latex)  # a word, not a product
    return re.sub(rf"(?:{_SPACING.pattern}|(?<!\\right)[.,;]|\\\\|\\$)+$", "", latex)


def mathml_of(latex: str) -> Element | None:
    """None if it is no sound LaTeX."""
    from latex2mathml.converter import convert_to_element

    try:
        root: Element = convert_to_element(latex, display="block")
    except Exception:
        return None
    for node in root.iter():
        node.attrib = {name: value for name, value in node.attrib.items() if name in _ATTRIBUTES}
        # An alignment mark stays in as a letter, and an unknown command as its name.
        text = "" if node.text == "&" else unescape(node.text or "")
        node.text = text if node.tag == "mtext" else re.sub(r"^\\(?=.)", "", text)
        if re.search(r"\\[a-zA-Z]", node.text):
            return None
        if len(node) != _PARTS.get(node.tag, len(node)):
            return None
        if node.tag in _PARTS and not "".join(node[-1].itertext()):
            return None
    return root
