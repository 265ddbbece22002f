"""The rules that need only the page."""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote

from seesay_engine.jobs.alt_text.findings import Rule
from seesay_engine.jobs.alt_text.images import Image
from seesay_engine.jobs.alt_text.markup.tree import is_computed

LONGEST = 200

_SUFFIX = r"\.(?:jpe?g|png|gif|webp|avif|svg|bmp|tiff?|heic|ico)"
_ANY_FILE = re.compile(
    rf"\S+{_SUFFIX}(?:\?\S*)?"
    r"|(?:img|dsc[nf]?|dcim|pxl|gopr|imgp|mvimg|shutterstock|istock|adobestock)"
    r"[-_ ]?\d{3}[-\w ]{0,20}"
    r"|(?:screen ?shot|whatsapp image|pasted image|image|photo)[-_ ](?:from )?20\d\d[-_ ]?\d\d"
    rf"[-_ ]?\d\d(?:[-_ .:\d()]|at|am|pm)*(?:{_SUFFIX})?"
    r"|(?=.*\d)(?=.*[a-f])[-\da-f]{20,}",
    re.IGNORECASE,
)
# A file may be named after its subject, as in scikit-learn.png, so only these give it away.
_MACHINE_MADE = re.compile(
    r"_|^[^ ]*(?:-[^ ]*){3}|^[^ ]*-[^ ]*-\d+$|\d{3}x\d{3}"
    r"|^(?:image|img|photo|pic|hero|banner|slide)-?\d|(?:^|-)(?:img|hero|banner|thumb|bg)(?:-\w|$)"
    r"|\w-(?:image|photo|pic|scaled)$"
)
_PICTURE = (
    "image|img|picture|pic|photo|photograph|graphic|bild|foto|grafik|imagen|imagem|immagine"
    "|afbeelding|obraz|изображение|картинка|图片|圖片|画像|이미지"
)
_PLACEHOLDER = re.compile(
    rf"(?:an? |some |my )?(?:{_PICTURE}|untitled|placeholder|thumbnail)[-_ #]*\d*"
    r"|(?:enter |insert |add |your |image )?(?:alt|alt[- _]?(?:text|tag)|alternat(?:iv)?e text"
    r"|(?:image|picture|photo) description)(?: (?:goes )?here)?"
    r"|(?:placeholder|untitled|sample|test) (?:image|text)|(?:image|description) (?:goes )?here"
    r"|description|spacer|blank|null|undefined|none|todo|tbd|fixme|x{3,}|lorem ipsum.*|''|\"\""
    r"|no (?:alt text|photo description|description)(?: available| provided.*)?|\[object object\]|",
    re.IGNORECASE,
)
_VAGUE = re.compile(
    r"(?:logo|icon|banner|screenshot|avatar|diagram|chart|graph|figure|bullet)[-_ ]*\d*", re.I
)
_IMAGE_OF = re.compile(
    r"(?:this is )?(?:an? )?(?:image|picture|photo|photograph|graphic) (?:of|showing) (?=\S)", re.I
)


def name_rule(image: Image) -> Rule | None:
    """The rule broken by having no name, if any is."""
    control = image.control
    if control and not control.name and control.leads:
        return "unnamed-link" if control.kind == "link" else "unnamed-button"
    return "missing-alt" if image.state == "shown" and not image.name else None


def text_rule(text: str, image: Image) -> Rule | None:
    """The rule that `text` would break as the name of `image`."""
    if is_computed(text):
        return None
    if _is_file_name(text, image):
        return "file-name"
    # A lone full stop says nothing, but three may be a button's whole label.
    if text != "..." and _PLACEHOLDER.fullmatch(text.rstrip(".")):
        return "placeholder"
    if _VAGUE.fullmatch(text):
        return "vague"
    if len(text) > LONGEST:
        return "too-long"
    if image.caption and _words(text) == _words(image.caption):
        return "repeats-caption"
    return "image-of" if _IMAGE_OF.match(text) else None


def without_image_of(text: str) -> str:
    rest = _IMAGE_OF.sub("", text, count=1)
    return rest[:1].upper() + rest[1:]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _file_name(address: str) -> PurePosixPath:
    return PurePosixPath(unquote(re.split("[?#]", address)[0]).replace("\\", "/"))


def _is_file_name(text: str, image: Image) -> bool:
    files = [_file_name(address) for address in image.addresses if not address.startswith("data:")]
    control, folded = image.control, text.casefold()
    if control and control.name != text and _file_name(control.target).name.casefold() == folded:
        return False  # "Download harbour.jpg" names the file that the link gives
    return bool(_ANY_FILE.fullmatch(text)) or any(
        (folded == file.name.casefold() and re.search(f"{_SUFFIX}$", folded))
        or (folded == file.stem.casefold() and _MACHINE_MADE.search(folded))
        for file in files
    )
