"""The controls that a program's accessibility tree lists."""

from contextlib import suppress

from jeepney import DBusErrorResponse

from seesay_app.linux import tree
from seesay_app.linux.tree import Node
from seesay_engine.facts.screen import TICKS, Control, Role

SECONDS = 2  # pixels stand in for what a longer walk would find
_LONGEST_VALUE = 200
_PASSWORD, _TOGGLE = 40, 62
_ROLES: dict[int, Role] = {
    **dict.fromkeys((43, _TOGGLE, 129), "button"),
    **dict.fromkeys((_PASSWORD, 52, 61, 79), "text field"),
    **dict.fromkeys((8, 33, 35, 45), "menu item"),
    **dict.fromkeys((32, 90, 91), "row"),
    **{7: "check box", 11: "drop-down list", 37: "tab", 42: "progress bar"},
    **{44: "radio button", 51: "slider", 88: "link", 130: "switch"},
}
PRESSED_BY_ACTION = {
    number for number, role in _ROLES.items() if role in ("button", "link", "switch", *TICKS)
}


def controls_in(window: Node) -> list[Control]:
    found: dict[Node, Control] = {}
    for (*above, node), state in window.showing(SECONDS):
        # A drop-down list has a button and a field inside it, but a tab has its whole page.
        if not any(each in found and found[each].role == "drop-down list" for each in above):
            with suppress(DBusErrorResponse):
                if control := _control(node, state):
                    found[node] = control
    return list(found.values())


def _control(node: Node, state: int) -> Control | None:
    role = _ROLES.get(number := node.role())
    needed = {"row": tree.SELECTED, "text field": tree.EDITABLE}.get(role or "", state)
    if not (role and state & needed):
        return None
    box = target = node.box()
    # GTK 4 puts everything at the origin.
    if min(box.width, box.height) < 2 or box[:2] == (0, 0):
        return None
    on, value = None, ""
    if role in TICKS or number == _TOGGLE:
        on = None if state & tree.MIXED else bool(state & (tree.CHECKED | tree.PRESSED))
    elif role in ("tab", "row"):
        on = bool(state & (tree.SELECTED | tree.FOCUSED))
    elif role == "text field" and number != _PASSWORD:
        value = " ".join(node.ask("Text.GetText", "ii", 0, -1)[:_LONGEST_VALUE].split())
    elif role == "progress bar":
        least, now, most = (
            node.get("Value", f"{x}Value") for x in ("Minimum", "Current", "Maximum")
        )
        value = (
            str(round(100 * (now - least) / (most - least))) if least <= now <= most > least else ""
        )
    if role in ("check box", "radio button"):  # the room after its label may do nothing
        target = box._replace(right=min(box.right, box.left + box.height))
    return Control(role, node.name(), box, target, on, value)
