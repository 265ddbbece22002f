"""Recognises code that always names the same picture, such as {% static "cat.jpg" %}."""

import re

_QUOTED = r"""["'`](?P<path>[^"'`{}$]+)["'`]"""
_PLAIN = r"(?P<path>[^{}<>$`]+)"
_FILTER = r"relURL|absURL|relative_url|absolute_url|url|asset_url|prepend: *site\.(?:base)?url"
_ROOT = (
    r"\{\{[-\s]*(?:site\.(?:base)?url|\$?\.?site\.baseurl|base_url|static_url)[-\s]*\}\}"
    r"|<\?(?:php\s+echo|=)[\s(]*(?:esc_url[\s(]*)?get_(?:template|stylesheet)_directory_uri"
    r"[\s();]*\?>"
)
# Each gives a path from the root of the site, or from one of its static folders.
_FROM_ROOT = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"\{{%[-\s]*(?:static|link)\s+{_QUOTED}[-\s]*%\}}",
        rf"\{{\{{[-\s]*(?:static|asset|relURL|absURL|pathto)[\s(]+{_QUOTED}(?:, *1)?[-\s)]*\}}\}}",
        rf"""\{{\{{\s*url_for\(\s*["']static["'],\s*filename *= *{_QUOTED}\s*\)\s*\}}\}}""",
        rf"\{{\{{[-\s]*{_QUOTED}(?:\s*\|\s*(?:{_FILTER}))+[-\s]*\}}\}}",
        rf"(?:{_ROOT})+{_PLAIN}",
        rf"<%[=-]\s*(?:(?:asset|image)_(?:path|url)|url_for|ResolveUrl)[\s(]+{_QUOTED}[\s)-]*%>",
        rf"(?:@Url\.Content\(|@Assets\[){_QUOTED}[)\]]",
        rf"\{{(?:base|assets|import\.meta\.env\.BASE_URL)\}}{_PLAIN}",
        rf"\{{\s*(?:useBaseUrl\(|process\.env\.PUBLIC_URL\s*\+)\s*{_QUOTED}[\s)]*\}}",
        rf"\{{\s*`\$\{{process\.env\.PUBLIC_URL\}}{_PLAIN}`\s*\}}",
    )
)
_REQUIRED = re.compile(rf"\{{\s*(?:require\(\s*)?{_QUOTED}(?:\s*\)(?:\.default)?)?\s*\}}")
_VARIABLE = re.compile(r"\{\s*(\w+)(?:\.src)?\s*\}")


def fixed_source(code: str, page: str) -> str | None:
    """The address that `code`, from the text `page`, always gives; None if it may vary."""
    code = code.strip()
    for pattern in _FROM_ROOT:
        if found := pattern.fullmatch(code):
            return found["path"] if "://" in found["path"] else "/" + found["path"].lstrip("~/")
    if found := _REQUIRED.fullmatch(code):
        return found["path"]
    if variable := _VARIABLE.fullmatch(code):
        name = variable[1]
        found = re.search(rf"import\s+{name}\s+from\s+{_QUOTED}", page)
        # A parameter or variable of the same name may stand for any picture.
        shadowed = (
            rf"""(?:\b(?:const|let|var)\s+|v-for=["']|\bas\s+){name}\b|\b{name}\s*=>"""
            rf"|(?<!=)[({{,\[:]\s*{name}\s*[,)}}\]:=]"
        )
        if found and not re.search(shadowed, page):
            return found["path"]
    return None
