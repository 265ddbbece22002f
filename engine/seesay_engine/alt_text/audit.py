"""Checks documents, a batch at a time. In a batch, each picture is looked at once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from seesay_engine.alt_text import rules
from seesay_engine.alt_text.cache import Cache
from seesay_engine.alt_text.cases import Case, cases_in, contents_of
from seesay_engine.alt_text.findings import Audit, Failure, Gap, Located, severity_of
from seesay_engine.alt_text.inputs import Excluded, Input, Opener
from seesay_engine.alt_text.judge import Judge, is_large
from seesay_engine.alt_text.markup.tree import is_computed
from seesay_engine.alt_text.proposals.proposer import Proposer
from seesay_engine.alt_text.same_text import SameText
from seesay_engine.alt_text.subject import Subject
from seesay_engine.errors import ModelMissingError, SeesayError
from seesay_engine.models.loaded import Models

_BATCH = 3000  # images; so a site of any size takes the same memory

Progress = Callable[[int, int], None]


def audit(
    models: Models,
    sources: Sequence[str | Path],
    *,
    static: Sequence[str | Path] = (),
    remote: bool = False,
    propose: bool = True,
    progress: Progress = lambda _done, _total: None,
) -> Audit:
    """Check the alt text in files, folders, live pages and sitemaps.

    `static` names more folders to find pictures in, and `remote` allows fetching pictures from
    other sites.
    """
    opener = Opener(static, remote)
    inputs = (one for source in sources for one in opener.open(source))
    return audit_inputs(models, inputs, progress, propose=propose)


def audit_inputs(
    models: Models,
    inputs: Iterable[Input | Excluded | Failure],
    progress: Progress = lambda _done, _total: None,
    *,
    propose: bool = True,
) -> Audit:
    """`progress` is told how many of the pictures found so far have been looked at."""
    with closing(Cache(models.store)) as cache:
        auditor = _Auditor(models, cache, progress, propose)
        for opened in inputs:
            auditor.add(opened)
        auditor.finish_batch()
    return auditor.result


class _Auditor:
    def __init__(self, models: Models, cache: Cache, progress: Progress, propose: bool) -> None:
        self._proposing = propose
        self.result = Audit()
        self._models, self._cache, self._progress = models, cache, progress
        self._judge, self._same_text = Judge(models, cache), SameText()
        self._batch: list[Case | Failure] = []
        self._looked_at = 0

    def add(self, opened: Input | Excluded | Failure) -> None:
        if isinstance(opened, Excluded) and opened.private:
            self.result.private.append(opened.name)
        elif isinstance(opened, Excluded):
            self.result.excluded += 1
        elif isinstance(opened, Failure):
            self._batch.append(opened)
        else:
            try:
                contents = contents_of(opened, self._cache)
                self._batch += cases_in(opened, contents, self._judge, self._cache)
                self.result.untagged += [opened.name] * contents.untagged
                self.result.pages += 1
                self.result.blocked |= opened.blocked
                self.result.fail_on_warnings |= opened.settings.fail_on_warnings
            except SeesayError as error:
                self._batch.append(Failure(opened.name, str(error)))
        if len(self._batch) >= _BATCH:
            self.finish_batch()

    def finish_batch(self) -> None:
        cases = [case for case in self._batch if isinstance(case, Case)]
        for case in cases:
            if case.image.state == "unjudged":
                self._count_gap("unjudged", case)
            elif case.image.is_icon and case.image.control and is_computed(case.image.control.name):
                self._count_gap("computed", case)
        self.result.images += sum(case.image.state != "unjudged" for case in cases)
        by_picture: dict[Located | Gap, list[Case]] = defaultdict(list)
        for case in cases:
            if _apply_page_rules(case):
                by_picture[case.picture].append(case)
            elif case.image.is_icon:
                self._propose(case, None)
        total = self._looked_at + len(by_picture)
        for picture, sharing in by_picture.items():
            seen = self._subject(picture)
            for case in sharing:
                self._apply_picture_rules(case, seen)
            self._looked_at += 1
            self._progress(self._looked_at, total)
        self._same_text.check(cases)
        self.result.results += (
            one if isinstance(one, Failure) else one.finding()
            for one in self._batch
            if isinstance(one, Failure) or one.rule
        )
        self._batch = []

    def _subject(self, picture: Located | Gap) -> Subject | Gap:
        try:
            if isinstance(picture, str):
                return picture
            return Subject(self._models, self._cache, picture.read())
        except SeesayError:
            return "unreadable"

    def _apply_picture_rules(self, case: Case, seen: Subject | Gap) -> None:
        image, result = case.image, self.result
        subject, gap = (seen, None) if isinstance(seen, Subject) else (None, seen)
        case.digest = subject.digest if subject else ""
        if not image.source or image.is_icon or (not image.addresses and image.unit != "line"):
            gap = None  # an svg, an area or a chart has no picture of its own
        try:
            if is_computed(image.name):
                gap = "computed"
            elif subject and not (case.rule and severity_of(case.rule) == "error"):
                # A chart or a page may well need many words.
                if case.rule == "too-long" and subject.kind not in ("photo", "logo"):
                    case.rule = None
                mend = self._proposing
                case.breaks(self._judge.picture_rule(image, subject, case.language, mend=mend))
            self._propose(case, subject)
        except ModelMissingError as error:
            gap, result.missing_model = "no-model", str(error)
            self._propose(case, None)
        except SeesayError:
            gap = "unreadable"
            self._propose(case, None)
        if gap:
            self._count_gap(gap, case)
        case.may_be_warned_of = bool(image.title) or (
            bool(case.rule and subject and not gap) and is_large(image, subject)
        )
        # Markdown cannot mark a spacer in any other way than the author has.
        spacer = case.proposal and case.proposal.basis in ("spacer", "trim")
        if spacer and case.rule == "missing-alt" and image.slot and not image.slot.can_be_empty:
            case.rule = None

    def _count_gap(self, gap: Gap, case: Case) -> None:
        self.result.gaps[gap] += 1
        self.result.first_gaps.setdefault(gap, (case.file, case.image.line))

    def _propose(self, case: Case, subject: Subject | None) -> None:
        if case.rule:
            proposer = Proposer(
                self._judge, case.rule, case.image, subject, case.language, case.title_at
            )
            if not self._proposing:
                case.proposals = [*filter(None, [proposer.as_spacer()])]
            elif found := proposer.proposals():
                case.proposals, case.long = found, proposer.long_description(found[0].text)
            else:
                case.reason = proposer.reason()


def _apply_page_rules(case: Case) -> bool:
    """Returns whether there is any reason to look at the picture."""
    image = case.image
    if image.state in ("ignored", "unjudged"):
        return False
    case.breaks(rules.name_rule(image))
    if image.state == "silent":
        return False
    if image.name:
        case.breaks(rules.text_rule(image.name, image))
    return True
