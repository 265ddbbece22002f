"""Which components and shortcodes are known to draw an img or a link."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Component(NamedTuple):
    """It draws an img, and takes the address and the text under these names."""

    name: str
    src: str = "src"
    alt: str = "alt"
    parameters: tuple[str, ...] = ()  # in order, if it can be called without their names

    def attribute(self, written: str) -> str:
        """The img's attribute that one of its own stands for."""
        plain = written.replace("-", "")
        own = {self.src: "src", self.alt: "alt"}
        return next((to for name, to in own.items() if _folded(name) == plain), written)


_KNOWN = (
    *map(Component, "NuxtImg nuxt-img NuxtPicture nuxt-picture enhanced:img amp-img".split()),
    Component("asp:Image", "ImageUrl", "AlternateText"),
    Component("asp:ImageButton", "ImageUrl", "AlternateText"),
    Component("asp:ImageMap", "ImageUrl", "AlternateText"),
)
_LINKS = frozenset("Link NavLink NuxtLink nuxt-link RouterLink router-link".split())
# Any other component called Image may well supply its own alt text.
_IMPORTED = re.compile(
    r"""import\s+(\w+)[^'";]{0,200}['"](?:next/(?:\w+/)?image|@theme/IdealImage)['"]"""
    r"""|\b(StaticImage|GatsbyImage)\b[^'";]{0,200}['"]gatsby-plugin-image['"]"""
)
_FROM_ASTRO = re.compile(r"""import\s*\{([^}]{0,300})\}\s*from\s*['"](?:astro:assets|@unpic/\w+)""")


def _folded(name: str) -> str:
    return name.lower().replace("-", "")


class Components:
    """Those of one page. Where it is `cased`, capitals mark a component."""

    def __init__(self, text: str, own: Iterable[Component], *, cased: bool) -> None:
        self._cased = cased
        imported = [found[1] or found[2] for found in _IMPORTED.finditer(text)] if cased else []
        for names in _FROM_ASTRO.findall(text) if cased else ():
            found = re.finditer(r"\b(Image|Picture)\b(?:\s+as\s+(\w+))?", names)
            imported += (one[2] or one[1] for one in found)
        # In HTML, a component called Picture must not be taken for the element.
        usable = (one for one in own if cased or not one.name.isalpha())
        every = (*_KNOWN, *map(Component, imported), *usable)
        self._pictures = {self._spelt(one.name): one for one in every}

    def _spelt(self, name: str) -> str:
        return name if self._cased else name.lower()

    def picture(self, name: str) -> Component:
        return self._pictures.get(self._spelt(name)) or Component("img")

    def tag_for(self, name: str) -> str:
        name = self._spelt(name)
        return "img" if name in self._pictures else "a" if self._cased and name in _LINKS else name
