"""The words around an image on its page."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property

from seesay_engine.alt_text.markup.tree import Element, is_computed
from seesay_engine.alt_text.names import Names, is_link

_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_CARD_DEPTH = 4  # how far above an image the box that holds it and its heading may be
_LONGEST = 300


class Surroundings:
    def __init__(self, root: Element, names: Names, is_image: Callable[[Element], bool]) -> None:
        self._root, self._names, self._is_image = root, names, is_image
        self._said: dict[Element, str] = {}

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
        others = (link for link in self._links.get(target, [])[:10] if link is not own)
        return next(filter(None, map(self._words, others)), "")

    @cached_property
    def _links(self) -> dict[str, list[Element]]:
        found = defaultdict(list)
        for link in filter(is_link, self._root.walk()):
            target = link.get("href")
            if target.strip("#") and not is_computed(target) and "javascript:" not in target:
                found[target].append(link)
        return found
