"""A quick look at a picture's text, to go with its description."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from seesay_engine.facts.reading import Glance, Paragraph
from seesay_engine.facts.text import CELL_BREAK
from seesay_engine.pictures.picture import Box
from seesay_engine.reading.layout.passages import Passage
from seesay_engine.reading.page import Page
from seesay_engine.reading.paragraphs import paragraphs_of
from seesay_engine.reading.recognition.transcript import Transcript
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.signs import may_hold_words, sign_lines

_SURE_SIGN = 0.94
_SURE_TEXT = 0.85
# Amounts of text are in line heights, of which a word takes about two.
_SHORT = 110
_SIGNS = 70
_TITLE = 45
_PHRASE = 6
_FEW_PASSAGES = 9


def glance(scene: Scene, *, photo: bool, skip: Sequence[Box] = ()) -> Glance:
    """All of the text if it is short, else its main part. Text inside `skip` is left out."""
    if photo:
        return read_signs(scene) if may_hold_words(scene) else Glance((), more=False)
    strips = [
        strip
        for strip in scene.strips
        if not any(
            box.left < strip.x < box.right and box.top < strip.y < box.bottom for box in skip
        )
    ]
    page = scene.page_of(strips) if skip else scene.page
    content = [passage for passage in page.passages if not passage.toolbar]
    if _amount(page, content) > _SHORT or len(content) > _FEW_PASSAGES:
        return Glance(_main_text(page, content), more=True)
    found, left_out = _legible(page, content, photo=False)
    return Glance(found, more=left_out or content != page.passages)


@shared
def read_signs(photo: Scene) -> Glance:
    page = photo.page_of(sign_lines(photo))
    signs = _largest(page, page.passages, _SIGNS)
    found, left_out = _legible(page, signs, photo=True)
    # Textures pass for unreadable words, so doubt alone is no reason to offer more.
    return Glance(found, more=bool(found) and (left_out or signs != page.passages))


def _amount(page: Page, passages: Sequence[Passage]) -> float:
    strips = (page.strips[index] for passage in passages for index in passage.lines)
    return sum(strip.length / strip.height for strip in strips)


def _largest(page: Page, passages: Sequence[Passage], amount: float) -> list[Passage]:
    """The passages in the largest letters that come to no more than `amount`, in reading order."""
    chosen: list[Passage] = []
    for passage in sorted(passages, key=lambda passage: -passage.line_height):
        if _amount(page, [*chosen, passage]) > amount:
            break
        chosen.append(passage)
    if passages and not chosen:
        return [_opening(page, max(passages, key=lambda passage: passage.line_height))]
    return [passage for passage in passages if passage in chosen]


def _legible(
    page: Page, passages: Sequence[Passage], *, photo: bool
) -> tuple[tuple[Paragraph, ...], bool]:
    """What can be read with confidence, and whether any words could not."""
    with page.reading(passages) as read_line:
        lines = {index: read_line(index) for passage in passages for index in passage.lines}
    least = _SURE_SIGN if photo else _SURE_TEXT
    sure = {index: line for index, line in lines.items() if line.confidence >= least}
    found = (
        paragraph
        for passage in passages
        for paragraph in paragraphs_of(passage, lambda index: sure.get(index, Transcript(())))
    )
    fewest = 3 if photo else 2 if len(passages) > 1 else 1
    kept = tuple(
        replace(paragraph, text=paragraph.text.replace(CELL_BREAK, ", "))
        for paragraph in found
        if _letters(paragraph, photo=photo) >= fewest
    )
    if photo:
        kept = tuple({paragraph.text: paragraph for paragraph in kept}.values())
    doubtful = (line for index, line in lines.items() if index not in sure)
    troubled = any(line.trouble for line in lines.values())
    return kept, troubled or any(len(line.words) > 1 for line in doubtful)


def _letters(paragraph: Paragraph, *, photo: bool) -> int:
    """The most in one word. Railings and windows pass for one letter over and over."""
    words = ([letter for letter in word.text if letter.isalnum()] for word in paragraph.words)
    return max((len(word) for word in words if not photo or len(set(word)) > 1), default=0)


def _main_text(page: Page, content: Sequence[Passage]) -> tuple[Paragraph, ...]:
    """The heading, or else the way that the content starts."""
    usual = median(passage.line_height for passage in content for _ in passage.lines)
    wordy = [passage for passage in content if _amount(page, [passage]) > 2] or content
    tallest = max(passage.line_height for passage in wordy)
    headings = [
        passage for passage in wordy if passage.line_height > max(1.25 * usual, 0.85 * tallest)
    ]
    phrases = [passage for passage in wordy if _amount(page, [passage]) > _PHRASE] or wordy
    for passage in [*headings[:2], *phrases[:3]]:
        if _amount(page, [passage]) > _TITLE:
            passage = _opening(page, passage)
        found, _ = _legible(page, [passage], photo=False)
        if found:
            return found
    return ()


def _opening(page: Page, passage: Passage) -> Passage:
    """The first lines of a long passage."""
    lines = passage.lines[:1]
    for index in passage.lines[1:]:
        if _amount(page, [replace(passage, cells=[[*lines, index]])]) > _TITLE:
            break
        lines.append(index)
    return replace(passage, cells=[lines])
