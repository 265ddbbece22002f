"""Checks a site: reads every page, then looks at each picture once, however often it is used."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.jobs.alt_text import rules
from seesay_engine.jobs.alt_text.cache import Cache
from seesay_engine.jobs.alt_text.findings import (
    Audit,
    Failure,
    Finding,
    Gap,
    Rule,
    Target,
    severity_of,
)
from seesay_engine.jobs.alt_text.images import Contents, Image, read_images
from seesay_engine.jobs.alt_text.inputs import Input, open_inputs
from seesay_engine.jobs.alt_text.judge import Judge
from seesay_engine.jobs.alt_text.locate import Location, SourcePage, locate
from seesay_engine.jobs.alt_text.markup.tree import is_computed
from seesay_engine.jobs.alt_text.subject import Subject
from seesay_engine.jobs.alt_text.wording import audit as words
from seesay_engine.models.loaded import Models

_LONGEST_SOURCE = 300  # of a data: URI, in a finding
# As in about.de.md, and de/about.md.
_LANGUAGE_IN_PATH = re.compile(r"[./]([a-z]{2}(?:[-_][A-Za-z]{2})?)(?:/|\.\w+$)")


@dataclass
class _Case:
    """An image, with what is known about it so far."""

    file: str
    image: Image
    place: Target | None
    picture: Location | Gap
    language: Callable[[], str]
    rule: Rule | None = None
    suggestion: str | None = None


def audit(
    models: Models,
    sources: Sequence[str | Path],
    *,
    static: Sequence[str | Path] = (),
    remote: bool = False,
    progress: Callable[[int, int], None] = lambda _done, _total: None,
) -> Audit:
    """Check the alt text in files, folders, live pages and sitemaps.

    `static` names more folders to find pictures in, and `remote` allows fetching pictures from
    other sites. `progress` is told how many of how many pictures have been looked at.
    """
    result = Audit()
    found: list[_Case | Failure] = []
    with closing(Cache(models.store)) as cache:
        judge = Judge(models, cache)
        for opened in open_inputs(sources, static, remote=remote):
            result.pages += isinstance(opened, Input)
            found += _cases(opened, judge, cache) if isinstance(opened, Input) else [opened]
        by_picture: dict[Location | Gap, list[_Case]] = defaultdict(list)
        for case in found:
            result.images += isinstance(case, _Case)
            if isinstance(case, _Case) and _apply_page_rules(case):
                by_picture[case.picture].append(case)
        for done, (picture, cases) in enumerate(by_picture.items(), 1):
            subject: Subject | Gap
            try:
                subject = (
                    picture if isinstance(picture, str) else Subject(models, cache, picture.read())
                )
            except SeesayError:
                subject = "unreadable"
            for case in cases:
                _apply_picture_rules(case, subject, judge, result)
            progress(done, len(by_picture))
    for case in found:
        if isinstance(case, Failure) or case.rule:
            result.results.append(case if isinstance(case, Failure) else _finding(case))
    return result


def _cases(opened: Input, judge: Judge, cache: Cache) -> list[_Case]:
    name, page, origin = opened
    digest = hashlib.sha256(page.data).hexdigest()
    question = ("page", digest, page.language, page.encoding)
    contents = Contents.from_json(cache.get(lambda: asdict(read_images(page)), *question))
    path, hints = None, ["en"]
    if isinstance(origin, SourcePage):
        real, root = origin.path.resolve(), origin.site.root
        # A link may lead to a file that is not this site's to change.
        path = real if real.is_relative_to(root) or real.is_relative_to(origin.given) else None
        within = f"/{origin.path.relative_to(root).as_posix()}"
        hints = [*_LANGUAGE_IN_PATH.findall(within)[::-1], origin.site.language, "en"]
    return [
        _Case(
            name,
            image,
            Target(path, digest, image.slot) if path and image.slot else None,
            locate(origin, image.addresses, contents),
            partial(judge.page_language, image.language, contents.prose, hints),
        )
        for image in contents.images
    ]


def _apply_page_rules(case: _Case) -> bool:
    """Returns whether there is any reason to look at the picture."""
    image = case.image
    if image.state == "ignored":
        return False
    case.rule = rules.name_rule(image)
    if image.state == "silent":
        return False
    if image.name:
        case.rule = rules.text_rule(image.name, image)
    # An svg or an area has no picture of its own.
    return bool(image.source) or is_computed(image.name)


def _apply_picture_rules(case: _Case, seen: Subject | Gap, judge: Judge, result: Audit) -> None:
    image = case.image
    subject, gap = (seen, None) if isinstance(seen, Subject) else (None, seen)
    try:
        if is_computed(image.name):
            gap = "computed"
        elif subject and not (case.rule and severity_of(case.rule) == "error"):
            case.rule = judge.picture_rule(image, subject, case.language) or case.rule
        if case.rule:
            case.suggestion = judge.proposal(case.rule, image, subject, case.language)
    except ModelMissingError as error:
        gap, result.missing_model = "no-model", str(error)
    except SeesayError:
        gap = "unreadable"
    if gap:
        result.gaps[gap] += 1
        result.first_gaps.setdefault(gap, (case.file, image.line))
    # Markdown cannot mark a spacer in any other way than the author has.
    if (
        case.suggestion == ""
        and case.rule == "missing-alt"
        and image.slot
        and image.slot.syntax == "markdown"
    ):
        case.rule = None


def _finding(case: _Case) -> Finding:
    image, rule = case.image, case.rule
    assert rule is not None
    inline = image.source.startswith("data:") and len(image.source) > _LONGEST_SOURCE
    return Finding(
        case.file,
        image.line,
        image.source[:_LONGEST_SOURCE] + "…" if inline else image.source,
        image.alt,
        rule,
        severity_of(rule),
        words.message(rule),
        case.suggestion,
        case.place,
        case.picture if isinstance(case.picture, Location) else None,
    )
