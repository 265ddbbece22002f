"""A source file or a live page: its bytes, its text and its elements."""

import codecs
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from bs4.dammit import EncodingDetector, UnicodeDammit

from seesay_engine.alt_text.markup import wording as words
from seesay_engine.alt_text.markup.calls import find_calls
from seesay_engine.alt_text.markup.components import Component, Components
from seesay_engine.alt_text.markup.expressions import hide_expressions
from seesay_engine.alt_text.markup.fields import find_in_data, find_in_front_matter
from seesay_engine.alt_text.markup.image_helpers import find_helpers
from seesay_engine.alt_text.markup.server_pages import hide_embedded, hide_razor
from seesay_engine.alt_text.markup.tags import find_tags
from seesay_engine.alt_text.markup.templates import hide_php, hide_templates
from seesay_engine.alt_text.markup.tree import Element, build_tree
from seesay_engine.errors import SeesayError
from seesay_engine.files import unreadable

Language = Literal[
    "html", "xhtml", "xhtml-1", "blocks", "vue", "svelte", "astro", "embedded", "aspx", "razor",
    "jsx", "markdown", "mdx", "quarto", "r-markdown", "rst", "asciidoc", "data",
]  # fmt: skip

MAX_PAGE_BYTES = 30_000_000
_SUFFIXES: dict[Language, str] = {
    "html": ".html .htm .xhtml .shtml .php .phtml .jinja .jinja2 .j2 .njk .twig .djhtml .liquid "
    ".gohtml .tmpl .gotmpl .hbs .handlebars .mustache .webc",
    "svelte": ".svelte",
    "astro": ".astro",
    "embedded": ".erb .rhtml .ejs .eta .eex .jsp",
    "aspx": ".aspx .ascx .master .asp",
    "razor": ".cshtml .vbhtml .razor",
    "quarto": ".qmd",
    "r-markdown": ".rmd",
    "asciidoc": ".adoc .asciidoc",
    "vue": ".vue",
    "markdown": ".md .markdown .myst .mdoc .svx",
    "mdx": ".mdx",
    "rst": ".rst",
    "jsx": ".jsx .tsx .js",
}
_HTML = ("html", "embedded", "aspx")
LANGUAGES = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}


def language_of(path: Path) -> Language | None:
    """Jekyll and Eleventy keep data for their templates in _data, and Hugo in data."""
    suffix = path.suffix.lower()
    if suffix not in (".json", ".yml", ".yaml", ".toml"):
        return LANGUAGES.get(suffix)
    folders = path.absolute().parents
    hugo = (one.name == "data" and (one.parent / "content").is_dir() for one in folders)
    return "data" if any(one.name == "_data" for one in folders) or any(hugo) else None


@dataclass(frozen=True)
class SourceText:
    data: bytes
    text: str  # without any byte-order mark
    encoding: str
    language: Language
    components: tuple[Component, ...] = ()  # the project's own

    @classmethod
    def decode(cls, data: bytes, language: Language, encoding: str | None = None) -> "SourceText":
        if not data:
            return cls(data, "", "utf-8", language)
        decoded = UnicodeDammit(
            data,
            [encoding] if encoding else [],
            is_html=language in _HTML,
            user_encodings=["utf-8"],
        )
        text = decoded.unicode_markup or ""
        if "\0" in text:
            raise SeesayError(words.not_text())
        return cls(data, text, codecs.lookup(decoded.original_encoding or "utf-8").name, language)

    @classmethod
    def load(cls, path: Path, components: tuple[Component, ...] = ()) -> "SourceText":
        try:
            size = path.stat().st_size
            if not (language := language_of(path)) or not path.is_file():
                raise SeesayError(words.not_a_page())
            if size > MAX_PAGE_BYTES:
                raise SeesayError(words.too_large(MAX_PAGE_BYTES))
            page = cls.decode(path.read_bytes(), language)
            return replace(page, components=components)
        except OSError as error:
            raise SeesayError(unreadable(error)) from error

    @property
    def needs_ascii(self) -> bool:
        """Whether other characters might be misread, and must be written as references."""
        if self.language in _HTML and self.data.isascii():
            declared = EncodingDetector.find_declared_encoding(self.data, is_html=True)
            return declared != "utf-8"
        return not self.encoding.startswith("utf")

    def parse(self) -> Element:
        text = self.text
        cased = self.language in ("jsx", "vue", "svelte", "astro")
        components = Components(text, self.components, cased=cased)
        if self.language == "asciidoc":
            from seesay_engine.alt_text.markup.asciidoc import read_asciidoc

            return read_asciidoc(text)
        if self.language == "data":
            return build_tree("", find_in_data(text))
        if self.language == "jsx":
            from seesay_engine.alt_text.markup.jsx import read_jsx

            return read_jsx(text, components)
        if self.language == "rst":
            from seesay_engine.alt_text.markup.rst import read_rst

            return read_rst(text)
        if self.language in ("markdown", "mdx", "quarto", "r-markdown"):
            from seesay_engine.alt_text.markup.markdown import read_markdown

            return read_markdown(text, self.language, self.components)
        hidden = self._without_code()
        marks = find_tags(text, hidden, components)
        if self.language == "html":
            marks += (*find_in_front_matter(text), *find_calls(text, hidden, self.components))
        return build_tree(hidden, [*marks, *find_helpers(text, hidden)])

    def _without_code(self) -> str:
        match self.language:
            case "xhtml" | "xhtml-1" | "blocks":  # as in EPUB 3, EPUB 2 and WordPress
                return self.text
            case "svelte" | "astro":
                return hide_expressions(self.text, astro=self.language == "astro")
            case "embedded" | "aspx":
                return hide_embedded(self.text, dot_net=self.language == "aspx")
            case "razor":
                return hide_razor(self.text)
        return hide_templates(hide_php(self.text))
