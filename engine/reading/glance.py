"""A quick look at a picture's text, to go with its description."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from engine.models import Models
from engine.pictures.picture import Box, Picture
from engine.reading.blocks import Block
from engine.reading.facts import Glance, Paragraph
from engine.reading.finding import find_lines
from engine.reading.lines import Line
from engine.reading.page import Page
from engine.reading.paragraphs import paragraphs_of
from engine.reading.scale import reading_scale, scale_to
from engine.reading.signs import may_hold_words
from engine.reading.text import CELL_BREAK

_PHOTO_PIXELS = 250_000
_SURE_SIGN = 0.94
_SURE_TEXT = 0.85
# Amounts of text are in line heights, of which a word takes about two.
_SHORT = 110
_SIGNS = 70
_TITLE = 45
_PHRASE = 6
_FEW_BLOCKS = 9


def glance(models: Models, picture: Picture, *, photo: bool, skip: Sequence[Box] = ()) -> Glance:
    """All of the text if it is short, else its main part. Text inside `skip` is left out."""
    if photo:
        worth_a_look = may_hold_words(models, picture)
        return read_signs(models, picture) if worth_a_look else Glance((), more=False)
    image = picture.image
    strips = [
        strip
        for strip in find_lines(models, image, reading_scale(image))
        if not any(
            box.left < strip.x < box.right and box.top < strip.y < box.bottom for box in skip
        )
    ]
    page = Page(models, image, strips)
    content = [block for block in page.blocks if not block.toolbar]
    if _amount(page, content) > _SHORT or len(content) > _FEW_BLOCKS:
        return Glance(_main_text(page, content), more=True)
    found, left_out = _legible(page, content, photo=False)
    return Glance(found, more=left_out or content != page.blocks)


def read_signs(models: Models, photo: Picture) -> Glance:
    image = photo.image
    page = Page(models, image, find_lines(models, image, min(1.5, scale_to(image, _PHOTO_PIXELS))))
    signs = _largest(page, page.blocks, _SIGNS)
    found, left_out = _legible(page, signs, photo=True)
    # Textures pass for unreadable words, so doubt alone is no reason to offer more.
    return Glance(found, more=bool(found) and (left_out or signs != page.blocks))


def _amount(page: Page, blocks: Sequence[Block]) -> float:
    strips = (page.strips[index] for block in blocks for index in block.lines)
    return sum(strip.length / strip.height for strip in strips)


def _largest(page: Page, blocks: Sequence[Block], amount: float) -> list[Block]:
    """The blocks in the largest letters that come to no more than `amount`, in reading order."""
    chosen: list[Block] = []
    for block in sorted(blocks, key=lambda block: -block.line_height):
        if _amount(page, [*chosen, block]) > amount:
            break
        chosen.append(block)
    if blocks and not chosen:
        return [_opening(page, max(blocks, key=lambda block: block.line_height))]
    return [block for block in blocks if block in chosen]


def _legible(
    page: Page, blocks: Sequence[Block], *, photo: bool
) -> tuple[tuple[Paragraph, ...], bool]:
    """What can be read with confidence, and whether any words could not."""
    with page.reading(blocks) as read_line:
        lines = {index: read_line(index) for block in blocks for index in block.lines}
    least = _SURE_SIGN if photo else _SURE_TEXT
    sure = {index: line for index, line in lines.items() if line.confidence >= least}
    found = (
        paragraph
        for block in blocks
        for paragraph in paragraphs_of(block, lambda index: sure.get(index, Line(())))
    )
    fewest = 3 if photo else 2 if len(blocks) > 1 else 1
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


def _main_text(page: Page, content: Sequence[Block]) -> tuple[Paragraph, ...]:
    """The heading, or else the way that the content starts."""
    usual = median(block.line_height for block in content for _ in block.lines)
    wordy = [block for block in content if _amount(page, [block]) > 2] or content
    tallest = max(block.line_height for block in wordy)
    headings = [block for block in wordy if block.line_height > max(1.25 * usual, 0.85 * tallest)]
    phrases = [block for block in wordy if _amount(page, [block]) > _PHRASE] or wordy
    for block in [*headings[:2], *phrases[:3]]:
        if _amount(page, [block]) > _TITLE:
            block = _opening(page, block)
        found, _ = _legible(page, [block], photo=False)
        if found:
            return found
    return ()


def _opening(page: Page, block: Block) -> Block:
    """The first lines of a long block."""
    lines = block.lines[:1]
    for index in block.lines[1:]:
        if _amount(page, [replace(block, cells=[[*lines, index]])]) > _TITLE:
            break
        lines.append(index)
    return replace(block, cells=[lines])
