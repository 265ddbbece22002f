"""The words around an image on its page."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property

from seesay_engine.alt_text.accessible_names import Names, is_link
from seesay_engine.alt_text.markup.tree import Element, is_computed

_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_CARD_DEPTH = 4  # how far above an image the box that holds it and its heading may be
_LONGEST = 300
_MOST_LINKS = 10
_PRICE = re.compile(r"[$€£¥₹₺]\s?\d|\d\s?[$€£₺]|\d[.,]\d\d\b")
_BLOCKS = frozenset("p div li td th figure figcaption section article blockquote br".split())
_UNREAD = frozenset("script style pre nav svg title".split()) | _HEADINGS
_TITLE_CLASS = re.compile(r"(?:^|[\s_-])(?:title|name)(?:$|\s)", re.IGNORECASE)
_MOST_CARD_LETTERS = 700  # a longer box is an article, whose heading is not about its picture
_MARKUP = re.compile(
    r"[*`]+|(?<!\w)_+|_+(?!\w)|^[>:|\s-]+|\{[^{}]*\}|[\ufdd0\ufdd1]+", re.MULTILINE
)


class Surroundings:
    def __init__(self, root: Element, names: Names, is_image: Callable[[Element], bool]) -> None:
        self._root, self._names, self._is_image = root, names, is_image
        self._said: dict[Element, str] = {}
        self._cards: dict[Element, tuple[str, bool]] = {}

    def _words(self, element: Element | None) -> str:
        if element and element not in self._said:
            text = " ".join(self._names.text_in(element).split())
            self._said[element] = "" if is_computed(text) else text[:_LONGEST]
        return self._said[element] if element else ""

    @cached_property
    def title(self) -> str:
        """Of the page, without the site's name where that can be told."""
        found = [one for one in self._root.walk() if one.tag in ("h1", "title")]
        mains = [one for one in found if one.tag == "h1"]
        best = mains if len(mains) == 1 and mains[0].start else found
        own = (one for one in best if not any(up.tag == "svg" for up in one.upwards()))
        return self._words(next(own, None)).split(" | ")[0]

    def caption(self, image: Element) -> str:
        figure = next((outer for outer in image.upwards() if outer.tag == "figure"), None)
        return self._words(self._captions.get(figure))

    @cached_property
    def _captions(self) -> dict[Element | None, Element]:
        return {one.parent: one for one in self._root.walk() if one.tag == "figcaption"}

    def heading(self, image: Element) -> str:
        """That of a card or section in which this is the only image."""
        return self._words(self._headings.get(image))

    @cached_property
    def _headings(self) -> dict[Element, Element]:
        last, under = None, defaultdict(list)
        images: Counter[Element] = Counter()
        headings = defaultdict(list)
        for one in self._root.walk():
            if one.tag in _HEADINGS:
                last = one
                for outer in one.upwards():
                    headings[outer].append(one)
            elif one.tag == "img" and self._is_image(one):
                under[last].append(one)
                images.update(one.upwards())
        found = {}
        for heading, group in under.items():
            for image in group:
                boxes = [*image.upwards()][1 : _CARD_DEPTH + 1]
                box = next((one for one in boxes if headings[one]), self._root)
                if box.parent and images[box] == 1:
                    found[image] = headings[box][0]
                elif heading and len(group) == 1:
                    found[image] = heading
        return found

    def card(self, image: Element) -> tuple[str, bool]:
        """The title of a small box with one picture or two views, and whether it has a price."""
        boxes = [*image.upwards()][1 : _CARD_DEPTH + 2]
        box = next((one for one in boxes if one in self._titles), None)
        if not box or not box.parent or box.tag in ("body", "main", "html"):
            return "", False
        if box not in self._cards:
            inside = [*box.walk()]
            texts = [text for one in inside for text in one.children if isinstance(text, str)]
            small = sum(len(text.strip()) for text in texts) <= _MOST_CARD_LETTERS
            pictures = [one for one in inside if one.tag == "img"]
            views = len(pictures) == 2 and pictures[0].parent is pictures[1].parent
            fits = small and (len(pictures) == 1 or views)
            self._cards[box] = (
                self._words(self._titles[box]) if fits else "",
                any(map(_PRICE.search, texts)),
            )
        return self._cards[box]

    @cached_property
    def _titles(self) -> dict[Element, Element]:
        """The first heading in each box, or else what its class calls a title or a name."""
        every = [*self._root.walk()]
        headings = [one for one in every if one.tag in _HEADINGS]
        classed = [one for one in every if _TITLE_CLASS.search(one.get("class"))]
        found: dict[Element, Element] = {}
        for title in (*headings, *classed):
            for outer in title.upwards():
                if found.setdefault(outer, title) is not title:
                    break
        return found

    def section(self, image: Element) -> str:
        return self._words(self._flow[1].get(image, (0, None))[1])

    def paragraphs(self, image: Element) -> tuple[str, str]:
        """The nearest before it and after it, with no heading between."""
        text, places = self._flow
        at = places.get(image, (0, None))[0]
        before = text[max(0, at - 5 * _LONGEST) : at].rpartition("\f")[2]
        after = text[at : at + 5 * _LONGEST].partition("\f")[0]
        return _paragraph(before, -1)[-2 * _LONGEST :], _paragraph(after, 0)[:_LONGEST]

    @cached_property
    def _flow(self) -> tuple[str, dict[Element, tuple[int, Element | None]]]:
        """The running text, with a form feed for each heading, and each img's place and heading."""
        places: dict[Element, tuple[int, Element | None]] = {}
        pieces, length, heading = [], 0, None
        waiting = list[Element | str]([self._root])
        while waiting:
            if not isinstance(one := waiting.pop(), str):
                if one.tag == "img":
                    places[one] = length, heading
                heading = one if one.tag in _HEADINGS else heading
                edge = "\n\n" * (one.tag in _BLOCKS)
                waiting += () if one.tag in _UNREAD else (edge, *reversed(one.children))
                one = "\f" if one.tag in _HEADINGS else edge
            pieces.append(one)
            length += len(one)
        return "".join(pieces), places

    def leads_somewhere(self, target: str) -> bool:
        """Links such as # and #! only stand in for an address, or set off a script."""
        if target.strip().startswith("#"):
            return target[1:] in self._ids or bool(re.match(r"#!?/\w", target))
        return not target.strip().lower().startswith("javascript:")

    @cached_property
    def _ids(self) -> set[str]:
        return {one.get("id") for one in self._root.walk()} - {""}

    def neighbour(self, image: Element) -> str:
        """The words of the link that is heard just before or just after it."""
        own = next(filter(is_link, image.upwards()), image)
        beside = (one for one in self._beside.get(own, ()) if is_link(one))
        same = (one for one in beside if own is image or one.get("href") == own.get("href"))
        return next(filter(None, map(self._words, same)), "")

    @cached_property
    def _beside(self) -> dict[Element, list[Element]]:
        """For each link, and each image outside one, those with no other words between."""
        found = defaultdict(list)
        last, waiting = None, list[Element | str]([self._root])
        while waiting:
            if isinstance(one := waiting.pop(), str):
                last = None if one.strip() else last
            elif is_link(one) or one.tag == "img":
                if last:
                    found[last].append(one)
                    found[one].append(last)
                last = one
            else:
                waiting += reversed(one.children)
        return found

    def other_link_to(self, target: str, own: Element) -> str:
        """The words of the nearest, unless other pictures between them lead there too."""
        for box in own.upwards():
            links = self._links.get((box, target), [])
            if len({_first_picture(link) for link in links} - {""}) > 1:
                break
            said = [text for link in links if link is not own and (text := self._own_words(link))]
            if said:
                return max(said, key=len)  # and so the title, not "Read more"
        return ""

    def _own_words(self, link: Element) -> str:
        pictured = any(one.tag == "img" for one in link.walk())
        return "" if pictured else self._words(link)

    @cached_property
    def _links(self) -> dict[tuple[Element, str], list[Element]]:
        """The first few links to each place in each box."""
        found: dict[tuple[Element, str], list[Element]] = defaultdict(list)
        for link in filter(is_link, self._root.walk()):
            target = link.get("href")
            if target and not is_computed(target) and self.leads_somewhere(target):
                for box in link.upwards():
                    if len(found[box, target]) < _MOST_LINKS:
                        found[box, target].append(link)
        return found


def _first_picture(link: Element) -> str:
    return next((one.get("src") for one in link.walk() if one.tag == "img"), "")


def _paragraph(text: str, which: int) -> str:
    parts = (" ".join(_MARKUP.sub("", part).split()) for part in re.split(r"\n\s*\n", text))
    worded = [part for part in parts if re.search(r"\w\w", part) and not part.startswith("#")]
    return worded[which] if worded else ""
