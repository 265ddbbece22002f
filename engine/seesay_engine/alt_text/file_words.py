"""Finds the words that a person chose in the name of a file, and tells names that hold none."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote

SUFFIX = r"\.(?:jpe?g|png|gif|webp|avif|svg|bmp|tiff?|heic|ico|emf|wmf|psd)"
# What programs and habit add to a name.
CLUTTER = frozenset(
    "img image images pic picture photo foto dsc dscn dscf dcim pxl gopr imgp mvimg final copy "
    "edit edited scaled min opt optimized optimised compressed resized crop cropped thumb "
    "thumbnail hero banner bg background header featured slide slider untitled temp tmp draft "
    "web lg md sm xs xl hd px rgb cmyk removebg preview unsplash pexels pixabay shutterstock "
    "istock adobestock gettyimages screenshot whatsapp pasted download default placeholder "
    "undraw freepik jpg jpeg png gif webp svg pptx docx xlsx".split()
)
_NUMBERED = re.compile(r"[a-z]?\d+(?:[a-z]\d*)?|.*\d.*[a-z].*\d.*|[\da-f]{8,}", re.IGNORECASE)
_STOCK = re.compile(r"unsplash|^pexels", re.IGNORECASE)  # named after the photographer


def file_of(address: str) -> PurePosixPath:
    return PurePosixPath(unquote(re.split("[?#]", address)[0]).replace("\\", "/"))


def parts_of(text: str) -> list[str]:
    """As in hero-image_2, or HeroImage2."""
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])|(?<=[^\W\d_]{3})(?=\d+(?:$|[\W_]))", " ", text)
    return re.findall(r"[^\W_]+(?:['’][^\W_]+)?", spaced)


def words_in(name: str) -> str:
    """ "tuscan-style-pork-roast-2.jpg" gives "Tuscan style pork roast"."""
    stem = re.sub(rf"(?:{SUFFIX})+$", "", file_of(name).name, flags=re.IGNORECASE)
    if _STOCK.search(stem):
        return ""
    parts = [part for part in parts_of(stem) if part.lower() not in CLUTTER]
    # A number between words is one of them: "top-10-cakes".
    while parts and (_NUMBERED.fullmatch(parts[-1]) or parts[-1].lower() in ("at", "am", "pm")):
        parts.pop()
    while parts and _NUMBERED.fullmatch(parts[0]):
        parts.pop(0)
    kept = [part for part in parts if part.isdigit() or not _NUMBERED.fullmatch(part)]
    if len(kept) > 1 and kept[0].lower() in ("logo", "icon"):
        kept = [*kept[1:], kept[0].lower()]
    text = " ".join(kept)
    return text[:1].upper() + text[1:] if any(len(part) > 2 for part in kept) else ""
