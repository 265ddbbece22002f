"""Works out what a code's content is for, and which part of it is safe to say aloud.

Anything may be a password. So only a field of a known format that names something is passed on,
and only when it has the form of such a field.
"""

import quopri
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Literal
from urllib.parse import parse_qsl, unquote, urlsplit

from seesay_engine.recognisers.hand.scanning import Symbol

Use = Literal[
    "link", "wifi", "contact", "event", "payment", "mail", "phone", "place", "product", "book",
    "medicine", "data", "text",
]  # fmt: skip

_LINK = re.compile(r"(?i)(?:url(?:to)?:)?((?:(?:https?|ftp)://|www\.)\S+)")
_HOST = re.compile(r"[a-z0-9_-]+(?:\.[a-z0-9_-]+)+")
_GS1_LINK = re.compile(r"(?i)https?://\S+/01/\d{8,14}\b")
_FORMAT_06 = "[)>\x1e06\x1d"  # of ISO/IEC 15434, which a German medicine's PPN code uses
# Words, small numbers and years. A PIN, a token or "key: value" is not a name.
_NAME_WORD = re.compile(r"[^\d:=_@/\\{}<>\x00-\x1f]+|\d{1,2}[^\W\d]{0,2}[.,]?|20\d\d")
_MOST_NAME_WORDS = 8  # the shortest seed phrase has twelve
_COINS = {"bitcoin": "BTC", "ethereum": "ETH", "litecoin": "LTC"}
# What follows a number's digits is dialled later: a meeting's PIN, say. None has over 15 digits.
_PHONE = r"(\+?(?:[ ().-]*\d){3,15})(?:[,;:?pw].*)?"
_ADDRESSES: dict[str, tuple[Use, str]] = {
    "mailto": ("mail", r"([\w.+-]+@[\w.-]+)(?:[?,].*)?"),
    "geo": ("place", r"(-?\d{1,2}(?:\.\d+)?), ?(-?\d{1,3}(?:\.\d+)?)(?:[,;?].*)?"),
    **dict.fromkeys(("tel", "sms", "smsto"), ("phone", _PHONE)),
}


@dataclass(frozen=True)
class Meaning:
    use: Use
    about: str = ""  # the host, the network, the person or the payee
    amount: str = ""
    product: str = ""  # its number, in fourteen figures
    expiry: date | None = None
    batch: str = ""
    password: str = field(default="", repr=False)


def meaning_of(symbol: Symbol) -> Meaning:
    text = symbol.text.strip()
    if symbol.product:
        book = symbol.product.startswith(("978", "979")) and len(symbol.product) == 13
        return Meaning("book" if book else "product", text, product=symbol.product.zfill(14))
    with suppress(ValueError, LookupError):  # it only starts like a known format
        if (symbol.gs1 or _GS1_LINK.match(text)) and (goods := _goods(text)):
            return goods
        if known := _structured(text):
            return known
    return Meaning("data" if symbol.binary or not text else "text")


def _structured(text: str) -> Meaning | None:
    scheme, _, rest = text.partition(":")
    scheme, lines = scheme.lower(), text.splitlines()
    if text.startswith(_FORMAT_06):
        return _medicine(text.removeprefix(_FORMAT_06))
    if scheme in ("wifi", "mecard", "mebkm", "matmsg"):
        return _mecard(scheme, rest)
    if scheme == "begin" and rest[:5].upper() in ("VCARD", "VCALE", "VEVEN"):
        return _vcard(text)
    if scheme in _ADDRESSES:
        return _address(scheme, unquote(rest))
    if scheme == "upi" or scheme in _COINS:
        asked = dict(parse_qsl(urlsplit(text).query))
        unit = _COINS.get(scheme) or asked.get("cu", "INR").upper()
        payee = asked.get("pn") or asked.get("label", "")
        return _payment(payee, asked.get("am") or asked.get("amount", ""), unit)
    if lines[0] == "BCD":  # a European transfer
        amount = (lines[7:8] or [""])[0]
        return _payment(lines[5], amount[3:], amount[:3])
    if lines[0] == "SPC":  # a Swiss bill
        return _payment(lines[5], lines[18], lines[19])
    return _merchant(text) if text.startswith("000201") and text[-8:-4] == "6304" else _link(text)


def _name(text: str) -> str:
    words = text.split()
    plain = len(words) <= _MOST_NAME_WORDS and all(map(_NAME_WORD.fullmatch, words))
    return " ".join(words) if plain else ""


def _address(scheme: str, text: str) -> Meaning | None:
    use, form = _ADDRESSES[scheme]
    found = re.fullmatch(form, text, re.DOTALL)
    return Meaning(use, ", ".join(found.groups())) if found else None


def _mecard(scheme: str, rest: str) -> Meaning | None:
    pairs = re.findall(r"(\w+):((?:\\.|[^;\\])*)", rest)
    escaped = {key.upper(): value for key, value in reversed(pairs)}
    # Bare quotes only say that a value is not hexadecimal. Its own quotes are escaped.
    bare = {key: re.sub(r'^"((?:\\.|[^\\])*)"$', r"\1", value) for key, value in escaped.items()}
    parts = {key: re.sub(r"\\(.)", r"\1", value) for key, value in bare.items()}
    if scheme == "wifi":
        # With a semicolon missing, the name runs on into the password.
        runs_on = re.search(r"(?<!\\)[:=]|[\x00-\x1f]", bare.get("S", ""))
        return Meaning("wifi", "" if runs_on else parts.get("S", ""), password=parts.get("P", ""))
    if scheme == "mebkm":
        return _link(parts["URL"])
    if scheme == "matmsg":
        return _address("mailto", parts["TO"])
    return Meaning("contact", _name(" ".join(reversed(parts.get("N", "").split(",")))))


def _vcard(text: str) -> Meaning:
    use: Use = "event" if "BEGIN:VEVENT" in text.upper() else "contact"
    unfolded = re.sub(r"\n[ \t]", "", "\n".join(text.splitlines()))
    for key in ("SUMMARY",) if use == "event" else ("FN", "N", "ORG"):
        if found := re.search(rf"(?im)^{key}(;[^:\n]*)?:((?:.*=\n)*.+)", unfolded):
            options, value = (found[1] or "").upper(), found[2]
            if "QUOTED-PRINTABLE" in options:  # as vCard 2.1 writes all but ASCII
                charset = re.search(r"CHARSET=([\w-]+)", options)
                value = quopri.decodestring(value.encode()).decode(charset[1] if charset else "u8")
            parts = value.replace("\\", "").split(";")
            return Meaning(use, _name(" ".join(parts[1::-1] if key == "N" else parts)))
    return Meaning(use)


def _merchant(text: str) -> Meaning:
    """EMV's code, as Pix and many others use it: two figures of tag, two of length, the value."""
    parts = {}
    while text:
        end = 4 + abs(int(text[2:4]))
        parts[text[:2]], text = text[4:end], text[end:]
    units = {"986": "BRL", "356": "INR", "702": "SGD", "764": "THB", "360": "IDR", "458": "MYR"}
    return _payment(parts.get("59", ""), parts.get("54", ""), units.get(parts.get("53", ""), ""))


def _payment(payee: str, figures: str, unit: str) -> Meaning:
    is_sum = re.fullmatch(r"\d{1,10}(?:\.\d+)?", figures) and re.fullmatch(r"(?:[A-Z]{3})?", unit)
    return Meaning("payment", _name(payee), f"{figures} {unit}".strip() if is_sum else "")


def _link(text: str) -> Meaning | None:
    """Where a browser would go. Letters that only look Latin come out as "xn--"."""
    if not (link := _LINK.fullmatch(text)):
        return None
    parts = urlsplit(re.sub(r"(?i)^(?=www\.)", "//", link[1].replace("\\", "/")))
    host = unquote(parts.hostname or "").encode("idna").decode().removeprefix("www.")
    return Meaning("link", host) if _HOST.fullmatch(host) else None


def _medicine(fields: str) -> Meaning | None:
    """IFA's identifiers: 9N is the product, 1T the batch, and D the expiry, in GS1's form."""
    found = re.findall(r"(?:^|\x1d)(9N|1T|D(?=\d{6}\b))([ -~]+)", fields)
    parts: dict[str, str] = dict(found)
    if not (number := re.fullmatch(r"11(\d{8})\d\d|\w{6,22}", parts["9N"])):
        return None
    dated = _goods(f"17{parts['D']}") if "D" in parts else None
    expiry = dated.expiry if dated else None
    # A German one holds the PZN, which is what the pack prints.
    return Meaning("medicine", number[1] or number[0], expiry=expiry, batch=parts.get("1T", ""))


def _goods(text: str) -> Meaning | None:
    import biip

    try:
        result = biip.parse(text)
    except biip.ParseError:
        return None
    message = result.gs1_message or result.gs1_digital_link_uri
    parts = {each.ai.ai: each for each in message.element_strings} if message else {}
    if not parts.keys() & {"01", "17", "15", "10"}:
        return None
    dated = parts.get("17") or parts.get("15")
    number = parts["01"].value if "01" in parts else ""
    return Meaning(
        "product",
        number.lstrip("0"),
        product=number,
        expiry=dated.date if dated else None,
        batch=parts["10"].value if "10" in parts else "",
    )
