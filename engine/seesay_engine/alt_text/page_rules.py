"""The rules that need only the page."""

import re

from seesay_engine.alt_text.document import Image
from seesay_engine.alt_text.file_words import CLUTTER, SUFFIX, file_of, parts_of
from seesay_engine.alt_text.findings import Rule
from seesay_engine.alt_text.markup.tree import is_computed

LONGEST = 200

# Which may well need many words. One that does not say so is known by its picture.
_OF_A_GRAPHIC = re.compile(
    r".{0,100}\b(?:\w*chart|graph|plot|diagram|infographic|screen ?shot|timeline|histogram)s?\b",
    re.I,
)
_ANY_FILE = re.compile(
    rf"\S+{SUFFIX}(?:\?\S*)?"
    r"|(?:img|dsc[nf]?|dcim|pxl|gopr|imgp|mvimg|shutterstock|istock|adobestock|gettyimages)"
    r"[-_ ]?\d{3}[-\w ]{0,20}"
    r"|(?:screen ?shot|whatsapp image|pasted image|image|photo)[-_ ](?:from )?20\d\d[-_ ]?\d\d"
    rf"[-_ ]?\d\d(?:[-_ .:\d()]|at|am|pm)*(?:{SUFFIX})?"
    r"|(?=.*\d)(?=.*[a-f])[-\da-f]{20,}|\S+[-_]unsplash|pexels[-_]\S+|\S+[-_]\d{3,4}x\d{3,4}"
    r"|[^\s_]+(?:_+[^\s_]+){2,}",
    re.IGNORECASE,
)
# A file may be named after its subject, as in scikit-learn.png, so only these give it away.
_MACHINE_MADE = re.compile(
    r"_|\d{3}x\d{3}|^(?:image|img|photo|pic|hero|banner|slide)-?\d"
    r"|(?:^|-)(?:img|hero|banner|thumb|bg)(?:-\w|$)|\w-(?:image|photo|pic|scaled)$"
    r"|\w (?:final|copy)(?: \(?\d\)?)?$"
)
# With capitals it is a name, such as Saint-Jean-de-Luz or SARS-CoV-2.
_SLUG = re.compile(r"[^ ]*(?:-[^ ]*){3}|[^ ]*-[^ ]*-\d+")
# These make a sentence of "Exporting the drawing as map.png", and a word of "jack-in-the-box".
_LITTLE = frozenset("as of the to in a named called file open is de en sur up by".split())
_ADDRESS = re.compile(r"(?:(?:https?|file|ftp|cid|data|blob):\S|[A-Z]:\\|\\\\\w)[^ ]*|[A-Z]:\\.*")
_PICTURE = (
    "image|img|picture|pic|photo|photograph|graphic|bild|foto|grafik|imagen|imagem|immagine"
    "|afbeelding|obraz|resim|изображение|картинка|рисунок|图片|圖片|画像|이미지|그림"
)
_PLACEHOLDER = re.compile(
    rf"(?:an? |some |my )?(?:{_PICTURE}|untitled|placeholder|thumbnail)[-_ #]*\d*"
    r"|(?:image|description) (?:goes )?here|[:;=8][-^']?[()DPp/|*]|[-_.,?!#*/]{2,}|[-_]"
    r"|description|spacer|blank|null|undefined|none|todo|tbd|fixme|x{3,}|lorem ipsum.*|''|\"\""
    r"|n/a|asdf\w*|no (?:alt text|photo description|description)(?: available| provided.*)?"
    r"|\[object object\]|",
    re.IGNORECASE,
)
# A text made only of these, with one of the first kind among them, says nothing.
_STAND_INS = frozenset(
    f"{_PICTURE}|untitled|placeholder|thumbnail|alt|alttext|slide|changeme".split("|")
)
_FILLERS = CLUTTER | frozenset(
    "a an the my your our this some of for here goes me text tag alternate alternative description "
    "design sample test example dummy generic responsive main top new post blog article cover "
    "gallery carousel card cap product stock content inline first second third fourth one two "
    "three large small".split()
)
_ORDERS = frozenset("update change replace enter insert add write put".split())
_VAGUE = re.compile(
    r"(?:logo|icon|banner|screenshot|avatar|diagram|chart|graph|fig\.?|figure|bullet|illustration"
    r"|abbildung|figura|table|plot|profile (?:picture|photo|image))"
    r"[-_ ]*(?:[A-Z]\.?)?\d[-.\d]*[a-z]?[.:]?"
    r"|logo|icon|banner|screenshot|avatar|diagram|chart|graph|figure|bullet|illustration|plot",
    re.IGNORECASE,
)
_KINDS = frozenset("image img picture pic photo gif avatar illustration logo icon banner".split())
_ROLES = frozenset(
    "user profile message attachment author member team client partner company brand site main "
    "header footer sidebar feature item project portfolio circle rounded raised product".split()
)
_IMAGE_OF = re.compile(
    r"(?:this is )?(?:an? )?(?:image|picture|photo|photograph|graphic) (?:of|showing) (?=\S)", re.I
)
# What Office adds to the text that it makes up, until a person approves it.
_GENERATED = re.compile(
    r"description (?:automatically generated|generated with \w+(?: high)? confidence)"
    r"|AI-generated content may be incorrect|automatisch (?:generierte|gegenereerde) besch"
    r"|KI-generierte Inhalte können fehlerhaft|description générée automatiquement"
    r"|contenu généré par l.IA peut être incorrect|descripción generada automáticamente"
    r"|contenido generado por IA puede ser incorrecto|descrizione generata automaticamente"
    r"|descrição gerada automaticamente|açıklama otomatik olarak oluşturuldu"
    r"|автоматически созданное описание|描述已自动生成"
    r"|AI ?生成的内容可能不正确|自動的に生成された説明",
    re.IGNORECASE,
)


def name_rule(image: Image) -> Rule | None:
    """The rule broken by having no name, if any is."""
    control = image.control
    if control and not control.name and control.leads:
        return "unnamed-link" if control.kind == "link" else "unnamed-button"
    if image.state != "shown" or image.name:
        return None
    return "unnamed-svg" if image.is_bare_svg else "missing-alt"


def text_rule(text: str, image: Image) -> Rule | None:
    """The rule that `text` would break as the name of `image`."""
    if is_computed(text):
        return None
    if _GENERATED.search(text):
        return "generated"
    if _is_file_name(text, image):
        return "file-name"
    if _ADDRESS.fullmatch(text):
        return "address"
    if _VAGUE.fullmatch(text):
        return "vague"
    if _is_placeholder(text, image):
        return "placeholder"
    if _names_only_a_role(text) and not (image.control and image.control.kind == "button"):
        return "vague"
    if len(text) > LONGEST and not _OF_A_GRAPHIC.match(text):
        return "too-long"
    if (said := words_of(text)) and said == words_of(image.caption):
        return "repeats-caption"
    if said and said in map(
        words_of, (image.neighbour, image.control.words if image.control else "")
    ):
        return "repeats-link"
    return "image-of" if _IMAGE_OF.match(text) else None


def without_image_of(text: str) -> str:
    rest = _IMAGE_OF.sub("", text, count=1)
    return rest[:1].upper() + rest[1:]


def words_of(text: str | None) -> list[str]:
    return re.findall(r"\w+", (text or "").casefold())


def _is_placeholder(text: str, image: Image) -> bool:
    if text in ("...", "-") and image.control and image.control.kind == "button":
        return False  # a button's whole label
    parts = {part.lower() for part in parts_of(text) if not part.isdigit()}
    if parts & _ORDERS and parts <= _FILLERS | _STAND_INS | _ORDERS:
        # "Insert image" is what a button does.
        return bool(parts & {"this", "me", "here", "alt"}) or (not image.control and len(parts) > 1)
    if image.control and image.control.kind == "button" and "slide" in parts:
        return False
    empty = bool(parts & _STAND_INS) and parts <= _FILLERS | _STAND_INS
    return empty or bool(_PLACEHOLDER.fullmatch(text.rstrip(".")))


def is_role(text: str) -> bool:
    """Whether it only says what part a picture plays on a page, as "Profile" does."""
    return set(words_of(text)) <= _KINDS | _ROLES


def _names_only_a_role(text: str) -> bool:
    """As in "User Image" and "sidebar_illustration"."""
    parts = [part.lower() for part in parts_of(text)]
    words = {part for part in parts if not part.isdigit()}
    unnamed = words & _KINDS or (words and parts[-1].isdigit())
    return bool(unnamed) and words <= _KINDS | _ROLES


def _is_file_name(text: str, image: Image) -> bool:
    files = [file_of(address) for address in image.addresses if not address.startswith("data:")]
    control, folded = image.control, text.casefold()
    if control and control.name != text and file_of(control.target).name.casefold() == folded:
        return False  # "Download harbour.jpg" names the file that the link gives
    is_stem = any(folded == file.stem.casefold() for file in files)
    parts = set(words_of(text.replace("_", " ")))
    if re.search(f"{SUFFIX}$", folded):
        named = any(folded == file.name.casefold() for file in files)
        is_order = bool(control) and folded.startswith("download ")
        return named or " " not in text or not (parts & _LITTLE or is_order)
    if text.islower() and _SLUG.fullmatch(text):
        return not parts & _LITTLE or (is_stem and len(parts - _LITTLE) > 2)
    if "_" in text and " " not in text and parts & CLUTTER:
        return True
    return bool(_ANY_FILE.fullmatch(text) or (is_stem and _MACHINE_MADE.search(folded)))
