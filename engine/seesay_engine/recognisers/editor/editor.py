"""The models that editing uses, loaded together."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from seesay_engine.recognisers.caption.concepts import ConceptBank
from seesay_engine.recognisers.caption.gru import Gru
from seesay_engine.recognisers.caption.nouns import NounCheck
from seesay_engine.recognisers.editor.atd_net import AtdNet
from seesay_engine.recognisers.editor.words import ROLES, Words


class Editor:
    def __init__(self, models: Path) -> None:
        folder = models / "editor"
        self.atd_net = AtdNet(folder)
        self._captioner = models / "captioner"
        self.judge = Gru(self._captioner, usual=True)
        self.vocabulary = self.judge.vocabulary
        self.words = Words(folder / "words.npz")
        entries = self.words.entries
        self.of_role: dict[str, Sequence[str]] = {
            role: [word for word in entries if entries[word].role == role] for role in ROLES
        }

    # A description mends misread words, and should not hold a second copy of these for that.
    @cached_property
    def nouns(self) -> NounCheck:
        return NounCheck(self._captioner / "nouns.npz", self.vocabulary)

    @cached_property
    def bank(self) -> ConceptBank:
        return ConceptBank(self._captioner / "concepts.npz")
