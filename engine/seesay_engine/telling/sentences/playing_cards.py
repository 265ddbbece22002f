"""How a playing card is named."""

from seesay_engine.catalogue import _
from seesay_engine.recognisers.hand.playing_cards import PlayingCard
from seesay_engine.telling.tell import Translate, joined, stated, tell

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@tell.register
def _card(fact: PlayingCard, translate: Translate = str) -> str:
    if not fact.rank:
        # Translators: one card of a pack of 52.
        return _("A playing card, but I cannot tell which.")
    ranks = {name: str(number) for number, name in enumerate(_NUMBERS, 2)} | {
        # Translators: a playing card's rank.
        "ace": _("ace"),
        # Translators: a playing card's rank.
        "jack": _("jack"),
        # Translators: a playing card's rank.
        "queen": _("queen"),
        # Translators: a playing card's rank.
        "king": _("king"),
    }
    suits = {
        # Translators: a playing card. {rank} is a number, or such as "queen".
        "clubs": _("the {rank} of clubs"),
        # Translators: a playing card. {rank} is a number, or such as "queen".
        "diamonds": _("the {rank} of diamonds"),
        # Translators: a playing card. {rank} is a number, or such as "queen".
        "hearts": _("the {rank} of hearts"),
        # Translators: a playing card. {rank} is a number, or such as "queen".
        "spades": _("the {rank} of spades"),
    }
    # Translators: one card of a pack of 52.
    first = _("A playing card.")
    return joined(first, stated(suits[fact.suit].format(rank=ranks[fact.rank]), hedged=fact.hedged))
