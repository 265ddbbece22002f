"""Lists the drawings of Word, PowerPoint and Excel files, in reading order."""

import posixpath
import re
from collections.abc import Iterator
from itertools import islice, pairwise

from seesay_engine.pictures.embedded.archive import Archive, part_at
from seesay_engine.pictures.embedded.drawing import Drawing, Unit
from seesay_engine.pictures.embedded.xml_tree import Node

MARK = "[Content_Types].xml"
_WORD_PARTS = ("header", "footer", "footnotes", "endnotes")
_GRAPHICS = ("blip", "chart", "relIds")  # the last is SmartArt
_TEXT = ("txBody", "txbx", "tbl")  # a picture in these is a bullet, a fill or a drawing of its own
_LABELS = ("docPr", "cNvPr", "shape")  # the elements that hold alt text
_LANGUAGE = re.compile(rb"""<\w+:(?:rPr [^<>]*?\blang|lang [^<>]*?\bval)=["']([A-Za-z-]+)""")
LEAVES = frozenset(
    [*_GRAPHICS, *_LABELS, *"imagedata decorative extLst hlinkClick ph pStyle sldId sheet".split()]
)

_Links = dict[str, tuple[str, str]]


def drawings(archive: Archive) -> Iterator[Drawing]:
    for main in _of_kind(_links(archive, ""), "officeDocument"):
        root, links = archive.xml(main, LEAVES), _links(archive, main)
        if root.inside("document"):
            yield from _in_part(archive, main, "picture", 0, root=root)
            for part in _of_kind(links, *_WORD_PARTS):
                yield from _in_part(archive, part, "picture", 0)
            continue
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
    given = next((one for looks in node.inside("pPr") for one in looks.inside("pStyle")), None)
    fits = given and re.match(style, given.get("val"), re.IGNORECASE)
    return "".join(run.text for run in node.all("t")) if fits else ""


def _in_part(
    archive: Archive,
    part: str,
    unit: Unit,
    number: int,
    *,
    backdrop: bool = False,
    root: Node | None = None,
) -> Iterator[Drawing]:
    root, links = root or archive.xml(part, LEAVES), _links(archive, part)

    def target(node: Node | None) -> str:
        key = node and (node.get("embed") or node.get("link") or node.get("id"))
        return links.get(key or "", ("", ""))[1]

    titles = (one.outer("sp") for one in root.all("ph") if "title" in one.get("type").lower())
    heading = next((_words(shape) for shape in titles if shape), "")
    declared = _LANGUAGE.search(archive.read(part))
    following = dict(pairwise(root.all("p")))
    for node in root.all("p", *_LABELS, outside=["Fallback"]):
        if node.name == "p":
            heading = _paragraph(node, "heading|title") or heading
        elif graphics := _graphics(node):
            line, is_group = node.outer("p"), _is_group(node)
            yield Drawing(
                part,
                node.start,
                "" if is_group or graphics[0].name in _GRAPHICS[1:] else target(graphics[0]),
                node.get("name"),
                node.get("descr") or node.get("alt"),
                node.get("title"),
                backdrop or _is_silent(node) or any(map(_speaks_for_all, _groups_around(node))),
                unit,
                number,
                heading,
                _paragraph(following[line], "caption") if line in following else "",
                target(node.first("hlinkClick")),
                declared[1].decode() if declared else "",
                is_group,
            )


def _is_silent(label: Node) -> bool:
    marks = (mark.get("val") for mark in label.all("decorative"))
    return not {"1", "true"}.isdisjoint([label.get("hidden"), *marks])


def _speaks_for_all(label: Node) -> bool:
    """A group that has a text, or is decorative, is heard as one."""
    return bool(label.get("descr").strip()) or _is_silent(label)


def _shape_of(label: Node) -> Node | None:
    return label.parent and (label.parent if label.name == "docPr" else label.parent.parent)


def _shown_by(shape: Node) -> list[Node]:
    """No more than two, which is enough to tell a group."""
    return [*islice(shape.all(*_GRAPHICS, outside=_TEXT), 2)]


def _is_group(label: Node) -> bool:
    """Word's frame around one picture and its caption counts as that picture."""
    shape = _shape_of(label)
    if label.name == "docPr":
        return bool(shape and shape.first("wgp", "wpc") and len(_shown_by(shape)) > 1)
    return bool(shape and shape.name == "grpSp")


def _groups_around(label: Node) -> Iterator[Node]:
    group = label if label.name == "cNvPr" else None
    while group := group and group.outer("grpSp", "inline", "anchor"):
        own = group.first("docPr", "cNvPr")
        if own and own is not label and _is_group(own):
            yield own


def _graphics(label: Node) -> list[Node]:
    """What a shape shows, given the element that names it; nothing if another holds its text."""
    if label.name == "shape":  # as Word 2003 drew pictures
        return [*label.all("imagedata")]
    if not (shape := _shape_of(label)):
        return []
    if _is_group(label):
        return _shown_by(shape) if _speaks_for_all(label) else []
    if label.name == "cNvPr":
        frame = label.outer("inline", "anchor", "oleObj")
        grouped = frame and (own := frame.first("docPr")) and _is_group(own)
        if shape.name not in ("pic", "sp", "graphicFrame") or (frame and not grouped):
            return []
    return _shown_by(shape)
