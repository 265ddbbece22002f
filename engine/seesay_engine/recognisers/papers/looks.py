"""What a glance tells of a paper, before any of it is read."""

from collections.abc import Mapping


def looks_like_a_receipt(looks: Mapping[str, float]) -> bool:
    return looks["receipt"] > 0.75 and looks["receipt"] + looks["invoice"] > 0.95
