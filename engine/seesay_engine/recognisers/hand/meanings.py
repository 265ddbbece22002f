"""Works out what a code's content is for, and which part of it is safe to say aloud."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Literal
from urllib.parse import parse_qsl, unquote, urlsplit

from seesay_engine.recognisers.hand.scanning import Symbol

Use = Literal[
    "link", "wifi", "contact", "event", "payment", "mail", "phone", "place", "product", "book",
    "secret", "data", "text",
]  # fmt: skip

_LINK = re.compile(r"(?i)\b(?:[a-z][a-z0-9+.-]{1,20}://|www\.)\S+")
_GS1_LINK = re.compile(r"(?i)https?://\S+/01/\d{8,14}\b")
_SECRET = re.compile(
    r"(?i)^(?:otpauth|fido:|mt:|x-hm:|dpp:|lpa:|sgnl:|wc:)|private ?key"
    r"|\b(?:pass(?:word|code|phrase|wort)?|pwd?|pin|puk|otp|secret|token|key"
    r"|kennwort|contraseña|clave|mot de passe|şifre"
    r"|(?:login|security|verification|recovery|backup|access|one-time) code)\b\s*(?:[:=]|is\b|\d)"
)
_SEED_WORDS = re.compile(r"[a-z]{3,8}(?:(?: [a-z]{3,8}){11}|(?: [a-z]{3,8}){23})")
_TOKEN = re.compile(r"(?=\S*\d)(?=\S*[A-Za-z])\S{16,}|\S{40,}")
_COINS = {"bitcoin": "BTC", "ethereum": "ETH", "litecoin": "LTC"}
_DIRECT: dict[str, Use] = {"mailto": "mail", "tel": "phone", "sms": "phone", "smsto": "phone"}


@dataclass(frozen=True)
class Meaning:
    use: Use
    about: str = ""  # the host, the network, the person, the payee or the text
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
    if (symbol.gs1 or _GS1_LINK.match(text)) and (goods := _goods(text)):
        return goods
    if symbol.binary:
        return Meaning("data")
    with suppress(ValueError, IndexError):  # it only starts like one
        if known := _structured(text):
            return known
    if _SECRET.search(text) or _SEED_WORDS.fullmatch(text):
        return Meaning("secret")
    if _LINK.fullmatch(text) and (host := _host(text)):
        return Meaning("link", host)
    # What follows a host may let anyone in who hears it.
    text = _LINK.sub(lambda link: _host(link[0]), text)
    if not text or (not symbol.linear and _TOKEN.search(re.sub(r"\S+@\S+\.\w{2,8}\b", "", text))):
        return Meaning("data")
    return Meaning("text", " ".join("".join(c if c.isprintable() else " " for c in text).split()))


def _structured(text: str) -> Meaning | None:
    scheme, _, rest = text.partition(":")
    scheme, lines = scheme.lower(), text.splitlines()
    if scheme in ("wifi", "mecard", "mebkm", "matmsg"):
        return _card(scheme, rest)
    if scheme == "begin":
        event = "BEGIN:VEVENT" in text.upper()
        for key in ("SUMMARY",) if event else ("FN", "N", "ORG"):
            if name := re.search(rf"(?im)^{key}(?:;[^:\n]*)?:(.+)", text):
                words = name[1].strip().replace("\\", "").split(";")
                return Meaning("event" if event else "contact", " ".join(words[1::-1]).strip())
    if scheme in _DIRECT:
        return Meaning(_DIRECT[scheme], unquote(re.split(r"[?:;]", rest)[0]))
    if scheme == "geo":
        return Meaning("place", ", ".join(re.split(r"[,?;]", rest)[:2]))
    if scheme == "upi" or scheme in _COINS:
        asked = dict(parse_qsl(urlsplit(text).query))
        sum_, unit = asked.get("am") or asked.get("amount"), _COINS.get(scheme, "INR")
        return Meaning("payment", asked.get("pn") or asked.get("label", ""), _sum(sum_, unit))
    if scheme in ("http", "https", "url", "urlto") and len(text.split()) == 1:
        return (
            Meaning("link", host) if (host := _host(rest if scheme[0] == "u" else text)) else None
        )
    if lines[0] == "BCD":  # a European transfer
        amount = (lines[7:8] or [""])[0]
        return Meaning("payment", lines[5], _sum(amount[3:], amount[:3]))
    if lines[0] == "SPC":  # a Swiss bill
        return Meaning("payment", lines[5], _sum(lines[18], lines[19]))
    return _merchant(text) if text.startswith("000201") and text[-8:-4] == "6304" else None


def _card(scheme: str, rest: str) -> Meaning:
    pairs = re.findall(r"(\w+):((?:\\.|[^;\\])*)", rest)
    parts = {key.upper(): re.sub(r"\\(.)", r"\1", value) for key, value in reversed(pairs)}
    if scheme == "wifi":
        return Meaning("wifi", parts.get("S", "").strip('"'), password=parts.get("P", ""))
    if scheme == "mebkm":
        return Meaning("link", host) if (host := _host(parts.get("URL", ""))) else Meaning("data")
    if scheme == "matmsg":
        return Meaning("mail", parts.get("TO", ""))
    return Meaning("contact", " ".join(reversed(parts.get("N", "").split(","))).strip())


def _merchant(text: str) -> Meaning:
    """EMV's code, as Pix and many others use it: two figures of tag, two of length, the value."""
    parts = {}
    while text:
        end = 4 + abs(int(text[2:4]))
        parts[text[:2]], text = text[4:end], text[end:]
    units = {"986": "BRL", "356": "INR", "702": "SGD", "764": "THB", "360": "IDR", "458": "MYR"}
    amount = _sum(parts.get("54"), units.get(parts.get("53", ""), ""))
    return Meaning("payment", parts.get("59", ""), amount)


def _sum(figures: str | None, unit: str) -> str:
    return f"{figures} {unit}".strip() if figures and re.fullmatch(r"[\d.]+", figures) else ""


def _host(link: str) -> str:
    """Where a browser would go. Letters that only look Latin come out as "xn--"."""
    with suppress(ValueError):
        parts = urlsplit(re.sub(r"(?i)^(?![a-z][\w+.-]*://)", "//", link.replace("\\", "/")))
        if parts.scheme not in ("", "http", "https", "ftp"):
            return f"{parts.scheme}:"  # a program's own link, which may hold its secret anywhere
        return unquote(parts.hostname or "").encode("idna").decode().removeprefix("www.")
    return ""


def _goods(text: str) -> Meaning | None:
    import biip

    result = biip.parse(text)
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
