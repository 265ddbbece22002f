"""A source file or a live page: its bytes, its text and its elements."""

import codecs
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bs4.dammit import EncodingDetector, UnicodeDammit

from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable
from seesay_engine.jobs.alt_text.markup import wording as words
from seesay_engine.jobs.alt_text.markup.components import picture_components
from seesay_engine.jobs.alt_text.markup.tags import find_tags
from seesay_engine.jobs.alt_text.markup.templates import hide_php, hide_templates
from seesay_engine.jobs.alt_text.markup.tree import Element, build_tree

Language = Literal["html", "vue", "markdown", "mdx", "rst", "jsx"]

MAX_PAGE_BYTES = 30_000_000
_SUFFIXES: dict[Language, str] = {
    "html": ".html .htm .xhtml .shtml .php .phtml .jinja .jinja2 .j2 .njk .twig .djhtml .liquid "
    ".gohtml .tmpl .gotmpl",
    "vue": ".vue",
    "markdown": ".md .markdown",
    "mdx": ".mdx",
    "rst": ".rst",
    "jsx": ".jsx .tsx .js",
}
LANGUAGES = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}


@dataclass(frozen=True)
class Page:
    data: bytes
    text: str  # without any byte-order mark
    encoding: str
    language: Language

    @classmethod
    def decode(cls, data: bytes, language: Language, encoding: str | None = None) -> "Page":
        if not data:
            return cls(data, "", "utf-8", language)
        decoded = UnicodeDammit(
            data,
            [encoding] if encoding else [],
            is_html=language == "html",
            user_encodings=["utf-8"],
        )
        text = decoded.unicode_markup or ""
        if "\0" in text:
            raise SeesayError(words.not_text())
        return cls(data, text, codecs.lookup(decoded.original_encoding or "utf-8").name, language)

    @classmethod
    def load(cls, path: Path) -> "Page":
        try:
            size = path.stat().st_size
            if path.suffix.lower() not in LANGUAGES or not path.is_file():
                raise SeesayError(words.not_a_page())
            if size > MAX_PAGE_BYTES:
                raise SeesayError(words.too_large(MAX_PAGE_BYTES))
            return cls.decode(path.read_bytes(), LANGUAGES[path.suffix.lower()])
        except OSError as error:
            raise SeesayError(unreadable(error)) from error

    @property
    def needs_ascii(self) -> bool:
        """Whether other characters might be misread, and must be written as references."""
        if self.language == "html" and self.data.isascii():
            declared = EncodingDetector.find_declared_encoding(self.data, is_html=True)
            return declared != "utf-8"
        return not self.encoding.startswith("utf")

    def parse(self) -> Element:
        text = self.text
        if self.language == "jsx":
            from seesay_engine.jobs.alt_text.markup.jsx import read_jsx

            return read_jsx(text)
        if self.language == "rst":
            from seesay_engine.jobs.alt_text.markup.rst import read_rst

            return read_rst(text)
        if self.language in ("markdown", "mdx"):
            from seesay_engine.jobs.alt_text.markup.markdown import read_markdown

            return read_markdown(text, mdx=self.language == "mdx")
        hidden = hide_templates(hide_php(text))
        pictures = picture_components(text) if self.language == "vue" else None
        return build_tree(hidden, find_tags(text, hidden, pictures))
