"""Who speaks, and why."""

import json
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

from seesay_engine.facts import hedges
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.look import look
from seesay_engine.models.classifier import Bank
from seesay_engine.recognisers.table import Row
from seesay_training.prompts import listed_banks


@dataclass(frozen=True)
class Said(Fact):
    text: str


def row(name, claim, part="subject", covers=(), *, finds=True):
    recogniser = SimpleNamespace(
        __name__=name, claim=lambda _: claim, recognise=lambda _: [Said(name)] * finds
    )
    return Row(recogniser, part, {"describe"}, covers)


def test_the_best_claim_that_finds_something_speaks(monkeypatch):
    table = [
        row("words", 1, "words"),
        row("weak", 0.2),
        row("better", 0.6, covers={"scene"}),
        row("best", 0.9, covers={"words"}, finds=False),
        row("absent", 0),
        row("scene", 1, "scene"),
        row("slow", 1, "second look"),
    ]
    monkeypatch.setattr("seesay_engine.jobs.look.TABLE", table)
    why = []
    assert [fact.text for fact in look(None, "describe", quick=True, why=why)] == [
        "better",
        "words",
    ]
    assert {turn.name: turn.outcome for turn in why} == {
        "weak": "outbid",
        "better": "spoke",
        "best": "found nothing",
        "absent": "no claim",
        "scene": "not needed",
        "words": "spoke",
        "slow": "not needed",
    }
    assert [fact.text for fact in look(None, "describe")][-1] == "slow"


def test_why_shows_each_claim(seesay, samples):
    printed = seesay("describe", samples / "code.png", "--why", "--json").stdout
    turns = {turn["recogniser"]: turn for turn in json.loads(printed)["why"]}
    assert (turns["codes"]["outcome"], turns["caption"]["outcome"]) == ("spoke", "not needed")
    assert turns["codes"]["claim"] > turns["genre"]["claim"]


@pytest.mark.parametrize(
    ("right", "total", "bar", "certainty"),
    [
        (96, 100, 0.95, "sure"),
        (96, 100, 0.98, "probable"),
        (10, 10, 0.95, "probable"),
        (40, 100, 0.95, "unsure"),
    ],
)
def test_a_hedge_follows_the_measurement(monkeypatch, right, total, bar, certainty):
    table = {"total": {"right": right, "total": total, "bar": bar}}
    monkeypatch.setattr(hedges, "measured", lambda: table)
    assert hedges.certainty_of("total") == certainty
    assert hedges.certainty_of("never measured") == "probable"


def test_the_shipped_vectors_are_those_of_the_listed_prompts():
    for name, listed in listed_banks().items():
        bank = Bank(None, name)
        assert (
            list(map(list, zip(bank.groups, bank.names, bank.phrases, strict=True))) == listed.rows
        )
