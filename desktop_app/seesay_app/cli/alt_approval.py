"""Goes through findings on a terminal, in whole lines, which a screen reader can follow."""

import sys
from collections.abc import Iterable

from seesay_app.cli.console import tell
from seesay_app.wording import alt_command as words
from seesay_app.wording import alt_review as review_words
from seesay_engine.alt_text.findings import Finding, WriteTarget
from seesay_engine.alt_text.review import Review
from seesay_engine.errors import SeesayError


def at_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def ask_about(findings: Iterable[Finding]) -> dict[WriteTarget, str]:
    """What the author approves. Ending early, in whatever way, keeps their answers so far."""
    review = Review(findings)
    try:
        while review.findings and _ask(review):
            pass
    except (EOFError, KeyboardInterrupt):
        tell("")
    return review.accepted


def _answer(prompt: str) -> str:
    print(f"{prompt} ", end="", file=sys.stderr, flush=True)
    if not (line := sys.stdin.readline()):
        raise EOFError
    return line.strip()


def _ask(review: Review) -> bool:
    """Returns whether to go on."""
    finding = review.current
    told = review_words.finding(review, finding.file)
    tell("\n" + words.harmless(told))
    offered = {str(number): text for number, text in enumerate(finding.alternatives, 2)}
    while True:
        key = _answer(
            words.choices(proposed=finding.suggestion is not None, others=bool(offered))
        ).lower()
        try:
            if key in ("a", "accept", "y", "yes") and finding.suggestion is not None:
                review.accept(finding.suggestion)
            elif key in offered:
                review.accept(offered[key], decorative=not offered[key])
            elif key in ("e", "edit"):
                review.accept(_answer(words.type_text()))
            elif key in ("d", "decorative"):
                review.accept("", decorative=True)
            elif key in ("s", "skip", "n", "no"):
                review.skip()
            elif key in ("b", "back", "r", "repeat"):
                review.step(-1 if key[0] == "b" else 0)
                return True
            elif key in ("q", "quit"):
                return False
            else:
                tell(words.other_choices())
                continue
        except SeesayError as error:
            tell(str(error))
        else:
            return review.step(1)
