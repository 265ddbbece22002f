"""A page as a browser shows it, after its scripts and style sheets."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from seesay_engine.alt_text.document import Contents, Document
from seesay_engine.alt_text.images import read_images
from seesay_engine.alt_text.markup.source import SourceText
from seesay_engine.alt_text.markup.tree import Slot
from seesay_engine.alt_text.wording import audit as words
from seesay_engine.errors import SeesayError

# Writes the page out again as plain HTML, with what its styles do made into attributes. An icon
# that only a style draws becomes an svg, which the rules know.
SNAPSHOT = r"""() => {
  const text = words => words.replace(/[&<>"]/g, sign => `&#${sign.charCodeAt(0)};`);
  const drawn = style => /url\(/.test(style.backgroundImage + style.maskImage + style.content);
  const icon = element => `<svg src="${text(
    [element.localName, ...element.classList].join("."))}"></svg>`;
  const added = (element, side) => {
    const style = getComputedStyle(element, side);
    if (style.content == "none" || style.display == "none") return "";
    const words = style.content.match(/"((?:\\.|[^"\\])*)"$/)?.[1] ?? "";
    const said = words.replace(/\p{Co}/gu, "");
    return said.trim() ? text(said) : said != words || drawn(style) ? icon(element) : "";
  };
  const write = node => {
    if (node.nodeType == Node.TEXT_NODE) {
      const said = node.data.replace(/\p{Co}/gu, "");
      return said != node.data && !said.trim() ? icon(node.parentElement ?? node.parentNode.host)
        : text(node.data);
    }
    const tag = node.localName;
    if (!tag || ["script", "style", "noscript", "template"].includes(tag)) return "";
    const style = getComputedStyle(node), given = {};
    for (const {name, value} of node.attributes) {
      if (/^[a-z][a-z-]*$/.test(name) && !/^(ng-|on)/.test(name)) given[name] = value;
    }
    delete given.hidden;
    // A browser lays out no area and no title, but they are still heard.
    const gone = style.display == "none" && !["area", "head", "title"].includes(tag);
    given.style = (gone || node.inert ? "display:none;" : "") + `visibility:${style.visibility}`;
    if (tag == "img" && node.width) Object.assign(given, {width: node.width, height: node.height});
    const slotted = node.assignedNodes?.({flatten: true});
    let children = slotted ?? (node.shadowRoot ?? node).childNodes;
    if (tag == "iframe") children = [node.contentDocument?.body ?? {}];
    let inside = [...children].map(write).join("");
    inside = added(node, "::before") + inside + added(node, "::after");
    if (!inside.trim() && tag != "img" && drawn(style)) inside = icon(node);
    const name = tag.includes("-") || ["slot", "iframe"].includes(tag) ? "span" : tag;
    const attributes = Object.entries(given).map(([key, value]) => ` ${key}="${text(`${value}`)}"`);
    return `<${name}${attributes.join("")}>${inside}</${name}>`;
  };
  return write(document.documentElement);
}"""


@dataclass(frozen=True)
class RenderedPage(Document):
    snapshot: str

    @property
    def data(self) -> bytes:
        return self.snapshot.encode(errors="replace")

    def contents(self) -> Contents:
        found = read_images(SourceText(self.data, self.snapshot, "utf-8", "xhtml"))
        images = (
            replace(image, line=number, unit="picture", slot=None)
            for number, image in enumerate(found.images, 1)
        )
        return replace(found, images=tuple(images))

    def rewritten(self, texts: Mapping[Slot, str]) -> Document:
        raise SeesayError(words.cannot_write_safely())
