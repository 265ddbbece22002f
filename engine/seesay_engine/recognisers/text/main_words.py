"""The words that matter: all of them if they are few, and else those that the genre chooses.

Passages are chosen by their shape, so only those that will be spoken are recognised.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import compress, pairwise
from statistics import median

from seesay_engine.facts.dates import dates_in
from seesay_engine.facts.reading import MainText, Paragraph
from seesay_engine.facts.text import CELL_BREAK
from seesay_engine.pictures.rects import Rect, bounds, overlap
from seesay_engine.reading.doses import mentions_a_dose
from seesay_engine.reading.layout.passages import Passage, lies_under
from seesay_engine.reading.page import Page
from seesay_engine.reading.paragraphs import paragraphs_of
from seesay_engine.reading.recognition.transcript import Transcript
from seesay_engine.recognisers.text.messages import as_messages
from seesay_engine.recognisers.text.whole_sentences import WholeSentences
from seesay_engine.scene.scene import Scene, shared
from seesay_engine.scene.signs import may_hold_words, sign_lines

# The least confidence in a line that is spoken unasked. Textures in a photograph pass for words.
_LEAST_CONFIDENCE, _LEAST_CHOSEN_CONFIDENCE, _LEAST_SIGN_CONFIDENCE = 0.85, 0.92, 0.94
_WORD_WIDTH = 2.5  # line heights, the mean of English prose
# In words. The first is what a listener takes in at once; the rest were chosen on daily pictures.
_MOST_WHOLE, _MOST_CHOSEN, _MOST_TITLE, _MOST_SIGNS, _MOST_TOLD = 48, 42, 16, 28, 90
_MOST_DIRECTIONS = 400  # words; the back of a medicine's box has fewer
_LEAST_PHRASE = 3
_MOST_LABELS = 9  # a screen with more short passages is a panel of controls, not a message
_LEAST_TITLE_SIZE = 1.25  # times the usual line height
_ERROR = re.compile(r"(?i)error|exception|\b(?:fail|fatal|cannot|denied|invalid|not found|panic)")
_MOST_SEARCHED_LINES = 30
_WATERMARK = re.compile(r"(?i)©|www\.|\w\.(?:com|net|org)\b")
_WATERMARK_EDGE, _MOST_WATERMARK_WORDS = 0.12, 6
_NAME = re.compile(r"[^\W\d_]{4}|[^\W\x00-\u2e7f]")
_STATUS_BAR, _INPUT_BAR = 0.045, 0.12  # of a phone's height, at its head and at its foot
_LEAST_PHONE_SHAPE, _MOST_PHONE_SHAPE = 1.7, 2.4  # 16 by 9 to 21 by 9, upright

Choice = Callable[[Page, list[Passage]], list[Passage]]


def main_words(page: Page, group: str = "") -> MainText:
    """`group` is that of the picture's genre."""
    width, height = page.picture.image.size
    phone = _LEAST_PHONE_SHAPE < height / width < _MOST_PHONE_SHAPE
    status_bar = _STATUS_BAR * height * phone
    content = [
        passage
        for passage in page.passages
        if not passage.toolbar and (page.angle or _place(passage).bottom > status_bar)
    ]
    choose = _CHOICES.get(group, _title_and_start)
    cluttered = len(content) > _MOST_LABELS and choose is _title_and_start
    short = _words(content) <= _MOST_WHOLE and not cluttered and group not in ("chat", "map")
    whole = _cells(content) if group == "diagram" else content
    chosen = whole if short or not content else choose(page, content)
    # Where the last line is the point, a gap would mislead more than a slip.
    least = _LEAST_CONFIDENCE if short or choose is _end else _LEAST_CHOSEN_CONFIDENCE
    found, left_out = _legible(page, chosen, least)
    if left_out and (script := page.unread_script) is not None:
        # What little is Latin on such a page is not what it says.
        return MainText((), more=True, unread_script=script)
    if group in ("meme", "comic", "art"):
        found = _without_watermarks(page, found)
    elif group == "chat":
        found = as_messages(found)
    elif group in ("plan", "map"):  # its measurements mean nothing apart from their lines
        found = _without_watermarks(page, [each for each in found if _NAME.search(each.text)])
    if _has_a_dose(found) and (left_out or chosen != content):
        return _whole_directions(page, found)
    return MainText(found, more=left_out or chosen != page.passages)


@shared
def read_signs(photo: Scene) -> MainText:
    if not may_hold_words(photo):
        return MainText((), more=False)
    page = photo.page if photo.has_page else photo.page_of(sign_lines(photo))
    signs = _largest(page, page.passages, _MOST_SIGNS)
    found, left_out = _legible(page, signs, _LEAST_SIGN_CONFIDENCE, photo=True)
    if _has_a_dose(found):
        return _whole_directions(photo.page, found)
    if left_out and not found and (script := page.unread_script):
        return MainText((), more=True, unread_script=script)
    found = _without_watermarks(page, found)
    # Textures pass for unreadable words, so doubt alone is no reason to offer more.
    return MainText(found, more=bool(found) and (left_out or signs != page.passages))


def _without_watermarks(page: Page, found: Sequence[Paragraph]) -> tuple[Paragraph, ...]:
    """A copyright or an address along the top or the foot was stamped on afterwards."""
    edge = _WATERMARK_EDGE * page.picture.image.height
    return tuple(
        each
        for each in found
        if not (_WATERMARK.search(each.text) and len(each.words) <= _MOST_WATERMARK_WORDS)
        or edge < each.box.top < page.picture.image.height - edge
    )


def _has_a_dose(found: Sequence[Paragraph]) -> bool:
    return mentions_a_dose(" ".join(each.text for each in found))


def _whole_directions(page: Page, found: Sequence[Paragraph]) -> MainText:
    """Any line may limit a dose, so it is said with all of them, or not at all."""
    if _words(page.passages) <= _MOST_DIRECTIONS:
        whole, unread = _legible(page, page.passages, 0)
        if not unread:
            return MainText(whole, more=False)
    rest = tuple(each for each in found if not _has_a_dose([each]))
    return MainText(() if _has_a_dose(rest) else rest, more=True)


def _words(passages: Iterable[Passage]) -> float:
    lines = (passage.places[at] for passage in passages for at in passage.lines)
    return sum(max(1, line.width / line.height / _WORD_WIDTH) for line in lines)


def _place(passage: Passage) -> Rect:
    return bounds([passage.places[at] for at in passage.lines])


def _within(passages: Iterable[Passage], most: float) -> list[Passage]:
    """The first of these that come to `most` words. A long first one gives its first lines."""
    chosen: list[Passage] = []
    for passage in passages:
        if _words([*chosen, passage]) <= most:
            chosen.append(passage)
            continue
        if _words(chosen) < most / 2:
            lines = passage.lines
            while lines[1:] and _words([*chosen, replace(passage, cells=[lines])]) > most:
                lines.pop()
            chosen.append(replace(passage, cells=[lines]))
        break
    return chosen


def _in_order(page: Page, passages: Iterable[Passage]) -> list[Passage]:
    order = [at for passage in page.passages for at in passage.lines]
    return sorted(passages, key=lambda passage: order.index(passage.lines[0]))


def _largest(page: Page, content: list[Passage], most: float = _MOST_CHOSEN) -> list[Passage]:
    return _in_order(page, _within(sorted(content, key=lambda each: -each.line_height), most))


def _title(page: Page, content: list[Passage], share: float = 0.8) -> list[Passage]:
    """The passages whose type is at least `share` of the largest, and above the usual size."""
    usual = median(passage.line_height for passage in content for _ in passage.lines)
    # A shape as wide as it is high is an icon or an ornament.
    wordy = [each for each in _cells(content) if _place(each).width > 2 * each.line_height]
    tallest = max((passage.line_height for passage in wordy), default=0)
    least = max(_LEAST_TITLE_SIZE * usual, share * tallest)
    return _largest(page, [each for each in wordy if each.line_height > least], _MOST_TITLE)


def _window_title(page: Page) -> list[Passage]:
    """A few words in the middle of the top row."""
    cells, width = _cells(page.passages), page.picture.image.width
    top = min(_place(cell).bottom for cell in cells)
    row = [cell for cell in cells if _place(cell).middle < top and 2 < _words([cell]) < _MOST_TITLE]
    return [cell for cell in row if _place(cell).left < width / 2][:1]


def _column(content: list[Passage]) -> list[Passage]:
    """The passages above and below the one that has most words in line with it."""
    places = [_place(passage) for passage in content]
    weights = [_words([passage]) ** 1.5 / len(passage.cells) for passage in content]

    def weight(at: int) -> float:
        in_line = (overlap(places[at], other) > 0 for other in places)
        return float(weights[at] * sum(compress(weights, in_line)))

    main = places[max(range(len(content)), key=weight)]
    return list(compress(content, (overlap(main, place) > 0 for place in places)))


def _is_phrase(passage: Passage) -> bool:
    return _words([passage]) >= _LEAST_PHRASE * len(passage.cells)


def _stacks(passages: list[Passage]) -> list[list[Passage]]:
    """Runs of passages that each lie right under the last."""
    stacks = [passages[:1]]
    for above, below in pairwise(passages):
        if not lies_under(above.places[above.lines[-1]], below.places[below.lines[0]]):
            stacks.append([])
        stacks[-1].append(below)
    return stacks


def _then_start(first: list[Passage], content: list[Passage]) -> list[Passage]:
    """Phrases only, so that no row of stray labels is read. A list keeps its short items."""
    taken = {at for passage in first for at in passage.lines}
    rest = [passage for passage in _column(content) if taken.isdisjoint(passage.lines)]
    wordy = (stack for stack in _stacks(rest) if any(map(_is_phrase, stack)))
    phrases = [passage for stack in wordy for passage in stack]
    top = min((_place(passage).top for passage in first), default=0)
    after = [passage for passage in phrases if _place(passage).top > top] or phrases or rest[:4]
    return first + _within(after, _MOST_CHOSEN - _words(first))


def _title_and_start(page: Page, content: list[Passage]) -> list[Passage]:
    return _then_start(_title(page, content) or _window_title(page), content)


def _poster(page: Page, content: list[Passage]) -> list[Passage]:
    """What it is about, and then when and where, which stand together."""
    chosen = _title(page, content, 0.2)
    if sum(len(passage.lines) for passage in content) <= _MOST_SEARCHED_LINES:
        dated = {line.passage for line in page.lines if dates_in(line.text)}
        taken = {at for passage in chosen for at in passage.lines}
        near = [page.passages[at] for at in sorted(dated)]
        chosen += _within([each for each in near if taken.isdisjoint(each.lines)], _MOST_TITLE)
    return _in_order(page, _then_start(chosen, content))


def _start(page: Page, content: list[Passage]) -> list[Passage]:
    """Names and senders are short, so nothing is passed over."""
    return _within(_column(content), _MOST_CHOSEN)


def _story(page: Page, content: list[Passage]) -> list[Passage]:
    """A joke needs its last line."""
    return _within(content, _MOST_TOLD)


def _boxes(page: Page, content: list[Passage]) -> list[Passage]:
    """Boxes that stand side by side are not read as one row."""
    return _largest(page, _cells(content))


def _labels(page: Page, content: list[Passage]) -> list[Passage]:
    return _largest(page, _cells(content), _MOST_TITLE)


def _last_messages(page: Page, content: list[Passage]) -> list[Passage]:
    """The chat's name, and then its messages from as far back as fits."""
    width, height = page.picture.image.size
    # In a wide window, a list of other chats stands on the left.
    edge = width / 3 if width > height else 0
    cells = sorted(_cells(content), key=lambda cell: _place(cell).top)
    talk = [cell for cell in cells if _place(cell).left >= edge] or cells
    # The prompt in the box for typing is the last row, short, and at the very foot.
    foot = max(_place(talk[-1]).top, (1 - _INPUT_BAR) * height)
    talk = [cell for cell in talk if _place(cell).bottom < foot or _words([cell]) > 5] or talk
    last = _within(reversed(talk), _MOST_SIGNS)[::-1]
    heading = [cell for cell in talk[:4] if cell not in last and _words([cell]) > 1.5]
    return _within(sorted(heading, key=lambda cell: -cell.line_height)[:1], _MOST_TITLE) + last


def _cells(content: list[Passage]) -> list[Passage]:
    return [replace(passage, cells=[cell]) for passage in content for cell in passage.cells]


def _rows(content: list[Passage]) -> list[Passage]:
    """A terminal's rows run straight across, however wide their gaps."""
    places = {at: passage.places[at] for passage in content for at in passage.lines}
    rows: list[list[int]] = []
    for at in sorted(places, key=lambda at: places[at].middle):
        if not rows or places[at].middle > places[rows[-1][0]].bottom:
            rows.append([])
        rows[-1].append(at)
    ordered = (sorted(row, key=lambda at: places[at].left) for row in rows)
    return [Passage([row], {at: places[at] for at in row}, toolbar=False) for row in ordered]


def _errors(page: Page, rows: list[Passage]) -> list[Passage]:
    erring = {line.index for line in page.lines_of(rows) if _ERROR.search(line.text)}
    return [row for row in rows if erring.intersection(row.lines)]


def _end(page: Page, content: list[Passage]) -> list[Passage]:
    """The last rows, after the last error if that has scrolled a little further up."""
    rows = _rows(content)
    last = _within(reversed(rows), _MOST_SIGNS)[::-1]
    errors = _errors(page, rows[-_MOST_SEARCHED_LINES // 2 :])
    return [row for row in errors[-1:] if row not in last] + last


def _error_or_start(page: Page, content: list[Passage]) -> list[Passage]:
    few = sum(len(passage.lines) for passage in content) <= _MOST_SEARCHED_LINES
    errors = _errors(page, _cells(content)) if few else []
    return _within(errors, _MOST_CHOSEN) or _title_and_start(page, content)


_CHOICES: dict[str, Choice] = {
    "chat": _last_messages,
    "poster": _poster,
    "map": _labels,
    "diagram": _boxes,
    **dict.fromkeys(("inbox", "post", "slide", "handwriting", "table"), _start),
    **dict.fromkeys(("terminal", "boot"), _end),
    **dict.fromkeys(("source", "notice"), _error_or_start),
    **dict.fromkeys(("meme", "comic"), _story),
    **dict.fromkeys(("cover", "art", "logo", "plan", "game"), _largest),
}


def _legible(
    page: Page, passages: Sequence[Passage], least: float, *, photo: bool = False
) -> tuple[tuple[Paragraph, ...], bool]:
    """What can be read with confidence, and whether any words could not."""
    with page.reading(passages) as read_line:
        lines = {index: read_line(index) for passage in passages for index in passage.lines}
    # A doubtful line is kept with its neighbours, whose sense it may turn round.
    cells = [cell for passage in passages for cell in passage.cells]
    trusted = (x for x in cells if any(lines[at].confidence >= least for at in x))
    whole = WholeSentences(page, passages, {at: lines[at] for cell in trusted for at in cell})
    sure = whole.lines
    found = (
        paragraph
        for passage in whole.passages
        for paragraph in paragraphs_of(passage, lambda index: sure.get(index, Transcript(())))
    )
    fewest = 3 if photo else 2 if len(passages) > 1 else 1
    kept = tuple(
        replace(paragraph, text=paragraph.text.replace(CELL_BREAK, ", "))
        for paragraph in found
        if _letters(paragraph, photo=photo) >= fewest or (len(paragraph.words) > 2 and not photo)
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
