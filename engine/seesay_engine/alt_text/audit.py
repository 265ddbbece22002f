"""Checks documents, a batch at a time. In a batch, each picture is looked at once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from seesay_engine.alt_text import page_rules as rules
from seesay_engine.alt_text.cache import Cache
from seesay_engine.alt_text.cached_picture import CachedPicture
from seesay_engine.alt_text.checks import ImageCheck, checks_in, contents_of
from seesay_engine.alt_text.findings import Audit, Failure, Located, SkipReason, severity_of
from seesay_engine.alt_text.inputs import Excluded, Input, Opener
from seesay_engine.alt_text.languages import Languages
from seesay_engine.alt_text.markup.tree import is_computed
from seesay_engine.alt_text.picture_rules import is_large, picture_rule
from seesay_engine.alt_text.proposals.proposer import Proposer
from seesay_engine.alt_text.same_text import SameText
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
        self._languages, self._same_text = Languages(models, cache), SameText()
        self._batch: list[ImageCheck | Failure] = []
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
                self._batch += checks_in(opened, contents, self._languages, self._cache)
                self.result.untagged += [opened.name] * contents.untagged
                self.result.pages += 1
                self.result.blocked |= opened.blocked
                self.result.fail_on_warnings |= opened.settings.fail_on_warnings
            except SeesayError as error:
                self._batch.append(Failure(opened.name, str(error)))
        if len(self._batch) >= _BATCH:
            self.finish_batch()

    def finish_batch(self) -> None:
        checks = [check for check in self._batch if isinstance(check, ImageCheck)]
        for check in checks:
            if check.image.state == "unjudged":
                self._count_skipped("unjudged", check)
            elif (
                check.image.is_icon
                and check.image.control
                and is_computed(check.image.control.name)
            ):
                self._count_skipped("computed", check)
        self.result.images += sum(check.image.state != "unjudged" for check in checks)
        by_picture: dict[Located | SkipReason, list[ImageCheck]] = defaultdict(list)
        for check in checks:
            if _apply_page_rules(check):
                by_picture[check.picture].append(check)
            elif check.image.is_icon:
                self._propose(check, None)
        total = self._looked_at + len(by_picture)
        for located, sharing in by_picture.items():
            seen = self._open(located)
            for check in sharing:
                self._apply_picture_rules(check, seen)
            self._looked_at += 1
            self._progress(self._looked_at, total)
        self._same_text.check(checks)
        self.result.results += (
            one if isinstance(one, Failure) else one.finding()
            for one in self._batch
            if isinstance(one, Failure) or one.rule
        )
        self._batch = []

    def _open(self, located: Located | SkipReason) -> CachedPicture | SkipReason:
        try:
            if isinstance(located, str):
                return located
            return CachedPicture(self._models, self._cache, located.read())
        except SeesayError:
            return "unreadable"

    def _apply_picture_rules(self, check: ImageCheck, seen: CachedPicture | SkipReason) -> None:
        image, result = check.image, self.result
        picture, why = (seen, None) if isinstance(seen, CachedPicture) else (None, seen)
        check.digest = picture.digest if picture else ""
        if not image.source or image.is_icon or (not image.addresses and image.unit != "line"):
            why = None  # an svg, an area or a chart has no picture of its own
        try:
            if is_computed(image.name):
                why = "computed"
            elif picture and not (check.rule and severity_of(check.rule) == "error"):
                # A chart or a page may well need many words.
                if check.rule == "too-long" and picture.kind not in ("photo", "logo"):
                    check.rule = None
                mend = self._proposing
                check.breaks(
                    picture_rule(self._languages, image, picture, check.language, mend=mend)
                )
            self._propose(check, picture)
        except ModelMissingError as error:
            why, result.missing_model = "no-model", str(error)
            self._propose(check, None)
        except SeesayError:
            why = "unreadable"
            self._propose(check, None)
        if why:
            self._count_skipped(why, check)
        large = check.rule and picture and not why and is_large(image, picture)
        check.may_be_warned_of = bool(image.title or large)
        # Markdown cannot mark a spacer in any other way than the author has.
        spacer = check.proposal and check.proposal.basis in ("spacer", "trim")
        if spacer and check.rule == "missing-alt" and image.slot and not image.slot.can_be_empty:
            check.rule = None

    def _count_skipped(self, why: SkipReason, check: ImageCheck) -> None:
        self.result.skipped[why] += 1
        self.result.first_skipped.setdefault(why, (check.file, check.image.line))

    def _propose(self, check: ImageCheck, picture: CachedPicture | None) -> None:
        if check.rule:
            proposer = Proposer(
                self._languages, check.rule, check.image, picture, check.language, check.title_at
            )
            if not self._proposing:
                check.proposals = [*filter(None, [proposer.as_spacer()])]
            elif found := proposer.proposals():
                check.proposals, check.long = found, proposer.long_description(found[0].text)
            else:
                check.reason = proposer.reason()


def _apply_page_rules(check: ImageCheck) -> bool:
    """Returns whether there is any reason to look at the picture."""
    image = check.image
    if image.state in ("ignored", "unjudged"):
        return False
    check.breaks(rules.name_rule(image))
    if image.state == "silent":
        return False
    if image.name:
        check.breaks(rules.text_rule(image.name, image))
    return True
