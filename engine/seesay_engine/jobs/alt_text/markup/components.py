"""Which components of React, Vue and MDX are known to draw an img or a link."""

import re

_PICTURES = frozenset("NuxtImg nuxt-img NuxtPicture nuxt-picture".split())
_LINKS = frozenset("Link NavLink NuxtLink nuxt-link RouterLink router-link".split())
# Any other component called Image may well supply its own alt text.
_IMPORTED = re.compile(
    r"""import\s+(\w+)[^'";]{0,200}['"](?:next/(?:\w+/)?image|@theme/IdealImage)['"]"""
    r"""|\b(StaticImage|GatsbyImage)\b[^'";]{0,200}['"]gatsby-plugin-image['"]"""
)


def picture_components(text: str) -> frozenset[str]:
    return _PICTURES | {found[1] or found[2] for found in _IMPORTED.finditer(text)}


def tag_for(name: str, pictures: frozenset[str]) -> str:
    return "img" if name in pictures else "a" if name in _LINKS else name
