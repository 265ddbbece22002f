"""Lists the drawings of OpenDocument texts, presentations and spreadsheets."""

from collections.abc import Iterator

from seesay_engine.errors import SeesayError
from seesay_engine.pictures.embedded import wording as words
from seesay_engine.pictures.embedded.archive import Archive, part_at
from seesay_engine.pictures.embedded.drawing import Drawing, Unit
from seesay_engine.pictures.embedded.xml_tree import Node

MARK = "META-INF/manifest.xml"


def drawings(archive: Archive) -> Iterator[Drawing]:
    if b"encryption-data" in archive.read(MARK):
        raise SeesayError(words.locked_or_old())
    for part in ("content.xml", "styles.xml"):
        if part in archive:
            yield from _in_part(archive.xml(part), part)


def _in_part(root: Node, part: str) -> Iterator[Drawing]:
    decorative = {
        style.get("name")
        for style in root.all("style")
        if any(one.get("decorative") == "true" for one in style.inside("graphic-properties"))
    }
    unit: Unit = "picture"
    heading, number = "", 0
    for node in root.all("page", "table", "h", "frame"):
        holder = node.parent.name if node.parent else ""
        if node.name == "page":
            unit, number, heading = "slide", number + 1, ""
        elif holder == "spreadsheet":
            unit, number = "sheet", number + 1
        elif node.name == "h" or node.get("class") == "title":
            heading = node.text
        elif node.name == "frame" and node.inside("image") and not node.inside("table"):
            address = node.inside("image")[0].get("href")
            link, box = node.outer("a"), node.outer("text-box")
            own = node.text
            yield Drawing(
                part,
                node.start,
                address if "://" in address or not address else part_at(address, part),
                node.get("name"),
                "".join(one.text for one in node.inside("desc")),
                "".join(one.text for one in node.inside("title")),
                node.get("decorative") == "true"
                or node.get("style-name") in decorative
                or bool((group := node.outer("g")) and group.inside("desc", "title")),
                unit,
                number,
                heading,
                box.text.replace(own, "", 1).strip() if box else "",
                link.get("href") if link else "",
            )
