"""Lists the drawings of Word, PowerPoint and Excel files, in reading order."""

import posixpath
import re
from collections.abc import Iterator
from itertools import pairwise

from seesay_engine.pictures.embedded.archive import Archive, part_at
from seesay_engine.pictures.embedded.drawing import Drawing, Unit
from seesay_engine.pictures.embedded.xml_tree import Node

MARK = "[Content_Types].xml"
_WORD_PARTS = ("header", "footer", "footnotes", "endnotes")
_GRAPHICS = ("blip", "chart", "relIds")  # the last is SmartArt
_Links = dict[str, tuple[str, str]]


def drawings(archive: Archive) -> Iterator[Drawing]:
    for main in _of_kind(_links(archive, ""), "officeDocument"):
        root, links = archive.xml(main), _links(archive, main)
        if root.inside("document"):
            for part in (main, *_of_kind(links, *_WORD_PARTS)):
                yield from _in_part(archive, part, "picture", 0)
        for number, entry in enumerate(root.all("sldId", "sheet"), 1):
            part = next((links[key][1] for key in entry.attributes.values() if key in links), "")
            if part and entry.name == "sldId":
                yield from _in_part(archive, part, "slide", number)
            elif part:
                for drawn in _of_kind(_links(archive, part), "drawing"):
                    yield from _in_part(archive, drawn, "sheet", number)
        # Their pictures show on every slide, but no screen reader reaches them.
        for master in _of_kind(links, "slideMaster"):
            for part in (master, *_of_kind(_links(archive, master), "slideLayout")):
                yield from _in_part(archive, part, "picture", 0, backdrop=True)


def _links(archive: Archive, part: str) -> _Links:
    """The kind and the target of each of a part's relationships."""
    folder, name = posixpath.split(part)
    table = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        one.get("Id"): (
            one.get("Type").rpartition("/")[2],
            one.get("Target") if one.get("TargetMode") else part_at(one.get("Target"), part),
        )
        for one in (archive.xml(table).all("Relationship") if table in archive else ())
    }


def _of_kind(links: _Links, *kinds: str) -> list[str]:
    return list(dict.fromkeys(target for kind, target in links.values() if kind in kinds))


def _words(node: Node) -> str:
    return " ".join("".join(run.text for run in line.all("t")) for line in node.all("p"))


def _paragraph(node: Node, style: str) -> str:
    """Its text, if it has that style."""
    given = node.first("pStyle")
    fits = given and re.match(style, given.get("val"), re.IGNORECASE)
    return "".join(run.text for run in node.all("t")) if fits else ""


def _in_part(
    archive: Archive, part: str, unit: Unit, number: int, *, backdrop: bool = False
) -> Iterator[Drawing]:
    root, links = archive.xml(part), _links(archive, part)

    def target(node: Node | None) -> str:
        key = node and (node.get("embed") or node.get("link") or node.get("id"))
        return links.get(key or "", ("", ""))[1]

    titles = (one.outer("sp") for one in root.all("ph") if "title" in one.get("type").lower())
    heading = next((_words(shape) for shape in titles if shape), "")
    language = next(
        filter(None, (one.get("lang") for one in root.all("rPr"))),
        next((one.get("val") for one in root.all("lang")), ""),
    )
    paragraphs = list(root.all("p"))
    following = dict(pairwise(paragraphs))
    for node in root.all("p", "docPr", "cNvPr", "shape"):
        if node.name == "p":
            heading = _paragraph(node, "heading|title") or heading
        elif (graphic := _graphic(node)) and not node.outer("Fallback"):
            line = node.outer("p")
            marks = [mark.get("val") in ("1", "true") for mark in node.all("decorative")]
            yield Drawing(
                part,
                node,
                "" if graphic.name in _GRAPHICS[1:] else target(graphic),
                node.get("name"),
                node.get("descr") or node.get("alt"),
                node.get("title"),
                backdrop or any(marks) or node.get("hidden") in ("1", "true"),
                unit,
                number,
                heading,
                _paragraph(following[line], "caption") if line in following else "",
                target(node.first("hlinkClick")),
                language,
            )


def _graphic(node: Node) -> Node | None:
    """What a shape shows, given the element that names it."""
    if node.name == "shape":  # as Word 2003 drew pictures
        return node.first("imagedata")
    shape = node.parent and (node.parent if node.name == "docPr" else node.parent.parent)
    if not shape or (node.name == "cNvPr" and node.outer("inline", "anchor", "oleObj")):
        return None  # the frame around it has the text
    if node.name == "cNvPr" and shape.name not in ("pic", "sp", "graphicFrame"):
        return None
    group = shape.outer("grpSp")
    if group and (label := group.first("cNvPr")) and label.get("descr").strip():
        return None  # a group is described once, as a whole
    is_text_box = shape.first("txbx") or shape.first("tbl")
    return None if is_text_box else shape.first(*_GRAPHICS)
