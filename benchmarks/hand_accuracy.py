"""How often the things that people hold up are told rightly, on real photographs.

python -m benchmarks.hand_accuracy KIND [LABELS...] [--record SOURCES] [--verbose]

Without LABELS, it takes the odd lines of the kind's set in SEESAY_TEST_DATA: thresholds were chosen
on the even ones. Each line of a labels file has a `file`, and the fields that its judge names.
`--record` writes the counts into the table of hedges, so give it only sets that were not tuned on.
"""

import argparse
import json
import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from rapidfuzz.distance import Levenshtein

from benchmarks.reliability import STRICT, USUAL, record
from seesay_engine.facts.description import Description
from seesay_engine.facts.fact import Fact
from seesay_engine.facts.picture import Genre
from seesay_engine.facts.text import text_of
from seesay_engine.jobs.look import look
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.recognisers.colour import Colours
from seesay_engine.recognisers.hand import (
    banknotes,
    clothes,
    codes,
    coins,
    displays,
    laundry,
    playing_cards,
)
from seesay_engine.recognisers.table import Purpose
from seesay_engine.scene.displays import CLEAR_ROW
from seesay_engine.scene.scene import Scene
from seesay_engine.telling.sentences import tell

Label = dict[str, Any]
Kind = TypeVar("Kind")

# The other words for the data set's kinds.
_ALSO = {
    "Soyghurt": "soy yoghurt",
    "Oatghurt": "oat yoghurt",
    "Red Beet": "beet",
    "Zucchini": "courgette",
    "Satsumas": "mandarin",
}
_SAME = {"Milk": "of milk", "Yoghurt": "of yoghurt"}  # oat milk is not milk


class Tally:
    def __init__(self) -> None:
        self.right: Counter[str] = Counter()
        self.total: Counter[str] = Counter()

    def add(self, claim: str, right: int, total: int = 1) -> None:
        self.right[claim] += right
        self.total[claim] += total


def _of(kind: type[Kind], facts: Sequence[Fact]) -> list[Kind]:
    return [fact for fact in facts if isinstance(fact, kind)]


def _barcodes(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`text`. Lets pass: nothing."""
    found = [code.symbol for code in _of(codes.Code, facts)]
    tally.add("read", any(each.text == label["text"] for each in found))
    for each in found:
        tally.add("code, confirmed" if each.sure else "hedged", each.text == label["text"])


def _banknotes(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`currency` and `values`. Lets pass: a note that is missed beside another."""
    said = [
        (note, fact.currency) for fact in _of(banknotes.Banknotes, facts) for note in fact.notes
    ]
    right = [n.value in label["values"] and code in (label["currency"], None) for n, code in said]
    tally.add("valued", bool(right) and all(right))
    tally.add("valued, with its currency", bool(right) and all(right) and bool(said[0][1]))
    for (note, _), is_right in zip(said, right, strict=True):
        tally.add(banknotes.TWO_WITNESSES if note.witnessed_twice else "one witness", is_right)


def _displays(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`rows`, the main ones. Lets pass: units, labels and further rows, but no digit or point."""
    rows = [row for fact in _of(displays.Display, facts) for row, _ in fact.rows]
    texts = [row.text for row in rows[: len(label["rows"])]]
    tally.add("whole", texts == label["rows"])
    if len(texts) < len(label["rows"]) and any(texts):
        tally.add("a part, said to be one", _of(displays.Display, facts)[0].partial)
    for row in (row for row in rows[: len(texts)] if row.text):
        tally.add(CLEAR_ROW if row.clear else "unclear row", row.text in label["rows"])


def _laundry(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`symbols`. Lets pass: the bars under a symbol, and symbols for drying in the air."""
    said = [each for fact in _of(laundry.CareLabel, facts) for each in fact.care]
    true = set(label["symbols"])
    tally.add("read", len(true & {each.symbol for each in said}), len(true))
    for each in (each for each in said if not each.symbol.startswith("dry")):
        tally.add(laundry.CLEAR_SYMBOL if each.clear else "unclear symbol", each.symbol in true)


def _coins(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`count`. Lets pass: nothing."""
    counts = [fact.count for fact in _of(coins.Coins, facts) if fact.count]
    tally.add("counted", counts == [label["count"]])
    for count in counts:
        tally.add(coins.COUNT, count == label["count"])


def _cards(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`name`, such as "two of clubs". Lets pass: nothing."""
    cards = _of(playing_cards.PlayingCard, facts)
    tally.add("seen as a card", bool(cards))
    for card in (card for card in cards if card.rank):
        tally.add(playing_cards.CARD, f"{card.rank} of {card.suit}" == label["name"])


def _clothes(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """Any of `garment`, `colour` and `pattern`. Lets pass: the shade, and jeans as trousers."""
    cloth = _of(clothes.Cloth, facts)
    tally.add("seen as clothes", bool(cloth))
    for each, kind in zip(cloth, _of(Genre, facts), strict=False):
        if "garment" in label and kind.name != clothes.ANY_GARMENT:
            tally.add(clothes.GARMENT, bool(re.search(label["garment"], kind.name)))
        if "colour" in label:
            tally.add("first colour", each.colours[0] == label["colour"])
        if "pattern" in label and each.pattern:
            tally.add("pattern", each.pattern == label["pattern"])


def _colours(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`colours`, all that are true of the thing. Lets pass: a colour that is left out."""
    tally.add("colours", set(_of(Colours, facts)[0].names) <= set(label["colours"]))


def _handwriting(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`text`. Lets pass: capitals and punctuation."""
    texts = (text.lower().replace("'", "") for text in (text_of(facts), label["text"]))
    read, true = (re.findall(r"\w+", text) for text in texts)
    tally.add("words", len(true) - Levenshtein.distance(read, true), len(true))


def _groceries(label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """`kind`. Lets pass: the variety, and a second guess."""
    said, word = Description.of(facts), (_ALSO | _SAME).get(label["kind"], label["kind"]).lower()
    if re.fullmatch(r"(?i)a (?:carton|pot|bottle|pack)\.?", said.caption or ""):
        tally.add("only its container", True)
    elif said.caption:
        tally.add("hedged" if said.hedged else "plain", word in said.caption.split(" or ")[0])


def _others(_label: Label, facts: Sequence[Fact], tally: Tally) -> None:
    """No fields: pictures of none of these things. Lets pass: codes."""
    kinds = (
        banknotes.Banknotes,
        displays.Display,
        laundry.CareLabel,
        coins.Coins,
        playing_cards.PlayingCard,
        clothes.Cloth,
    )
    tally.add("left alone", not any(isinstance(fact, kinds) for fact in facts))


class Judge(NamedTuple):
    count: Callable[[Label, Sequence[Fact], Tally], None]
    claim: str = ""  # its row in the table of hedges
    bar: float = USUAL


_JUDGES = {
    "barcodes": Judge(_barcodes),
    "banknotes": Judge(_banknotes, banknotes.TWO_WITNESSES, STRICT),
    "displays": Judge(_displays, CLEAR_ROW),
    "laundry": Judge(_laundry, laundry.CLEAR_SYMBOL),
    "coins": Judge(_coins, coins.COUNT),
    "cards": Judge(_cards, playing_cards.CARD),
    "clothes": Judge(_clothes, clothes.GARMENT),
    "colours": Judge(_colours),
    "handwriting": Judge(_handwriting),
    "groceries": Judge(_groceries),
    "others": Judge(_others),
}


def _listed(path: Path) -> list[Label]:
    lines = map(json.loads, path.read_bytes().splitlines())
    return [each | {"file": path.parent / each["file"]} for each in lines]


def _shared(kind: str) -> Iterator[Label]:
    data = Path(os.environ["SEESAY_TEST_DATA"])
    own = Path(__file__).with_name(f"hand_{kind}.json")
    true = json.loads(own.read_bytes()) if own.exists() else {}
    if kind == "colours":
        for name, colours in list(true.items())[1:]:
            yield {"file": data / "objects" / f"{name}-1.jpg", "colours": colours.split()}
    elif kind == "others":
        yield from ({"file": path} for path in sorted(data.glob("objects/*-1.jpg")))
    else:
        for label in _listed(data / "real" / kind / "labels.jsonl")[1::2]:
            yield label | {"rows": [true.get(label["file"].name)]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=_JUDGES)
    parser.add_argument("labels", nargs="*", help='files, or "shared" for the usual set')
    parser.add_argument("--record", metavar="SOURCES", help="what the sets are, for the table")
    parser.add_argument("--verbose", action="store_true")
    options, models, whole = parser.parse_args(), Models(), Tally()
    judge = _JUDGES[options.kind]
    purposes: dict[str, Purpose] = {"handwriting": "read", "colours": "colour"}
    for name in options.labels or ["shared"]:
        tally = Tally()
        for label in _shared(options.kind) if name == "shared" else _listed(Path(name)):
            scene = Scene(models, load_picture(label["file"]))
            facts = list(look(scene, purposes.get(options.kind, "describe"), quick=True))
            judge.count(label, facts, tally)
            if options.verbose:
                print(label["file"].name, *(tell(each) for each in facts if not each.on_request))
        print(name, *(f"{c}: {tally.right[c]} of {n}" for c, n in tally.total.items()), sep="; ")
        whole.add(judge.claim, tally.right[judge.claim], tally.total[judge.claim])
    if options.record and judge.claim:
        lets_pass = str(judge.count.__doc__).partition("Lets pass: ")[2].removesuffix(".")
        counts = (whole.right[judge.claim], whole.total[judge.claim])
        record(judge.claim, *counts, measured_on=options.record, lets_pass=lets_pass, bar=judge.bar)


if __name__ == "__main__":
    main()
