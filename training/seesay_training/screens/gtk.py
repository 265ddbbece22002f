"""Draws plans with GTK 3. It runs alone, under the system's Python, which has the bindings.

Plans come as lines of JSON on standard input. Each answer is a line of marks, with the picture in
the file that the plan names.
"""

import json
import sys
from typing import Any

import gi

gi.require_versions({"Gtk": "3.0", "GdkPixbuf": "2.0"})
from gi.repository import GdkPixbuf, Gtk  # noqa: E402


def _image(file: str, size: int = 16) -> Any:
    return Gtk.Image.new_from_pixbuf(GdkPixbuf.Pixbuf.new_from_file_at_size(file, size, size))


def _build(node: dict[str, Any], found: list[tuple[str, Any, int]]) -> Any:
    kind, text, role = node["kind"], node.get("text", ""), ""
    match kind:
        case "row" | "column" | "frame":
            across = kind == "row"
            margin = 12 * (kind == "frame" or node.get("padded", False))
            made = Gtk.Box(
                orientation=int(not across), spacing=3 + len(node["of"]) % 3 * 3, margin=margin
            )
            if across and node.get("bar") and len(node["of"]) % 2:
                made.set_spacing(0)
                made.get_style_context().add_class("linked")
            for part in node["of"]:
                made.pack_start(_build(part, found), across and part.get("grow", False), True, 0)
            if kind == "frame":
                made = Gtk.Frame(label=text, child=made)
        case "button":
            made, role = Gtk.Button(label=text, valign=3, always_show_image=True), "button"
            if node["file"]:
                made.set_image(_image(node["file"]))
            if node["file"] and node.get("flat"):
                made.set_relief(2)
            elif node["main"]:
                made.get_style_context().add_class(
                    ("suggested-action", "destructive-action")[len(text) % 3 == 0]
                )
        case "icon":
            image = _image(node["file"], node["size"])
            image.set_properties(halign=3, valign=3)
            made = Gtk.Button(image=image, relief=2 * node["flat"], valign=3)
            found.append(("icon", image, -1))
        case "picture":
            made = _image(node["file"], node["size"])
        case "check" | "radio":
            made = Gtk.CheckButton(halign=1) if kind == "check" else Gtk.RadioButton(halign=1)
            if kind == "radio":
                made.other = Gtk.RadioButton(group=made)
                made.other.set_active(True)
            made.set_properties(active=node["on"], **({"label": text} if text else {}))
            found.append((kind, made, node["on"]))
        case "switch":
            made = Gtk.Box(spacing=8)
            made.add(switch := Gtk.Switch(active=node["on"], valign=3))
            made.add(Gtk.Label(label=text))
            found.append((kind, switch, node["on"]))
        case "field":
            shown = node["shown"]
            made, role = (
                Gtk.Entry(text=text * (shown in ("text", "password")), width_chars=12),
                "field",
            )
            made.set_properties(
                visibility=shown != "password", placeholder_text=text * (shown == "hint")
            )
            if len(text) % 6 == 0:
                made.set_icon_from_icon_name(0, "edit-find-symbolic")
        case "area":
            made, role = (
                Gtk.ScrolledWindow(child=Gtk.TextView(), shadow_type=1, height_request=70),
                "field",
            )
            made.get_child().get_buffer().set_text(text)
        case "spin":
            made, role = Gtk.SpinButton.new_with_range(0, 100, 1), "field"
            made.set_value(node["value"])
        case "combo":
            made, role = Gtk.ComboBoxText(has_entry=node["shown"] == "hint"), "combo"
            made.set_entry_text_column(0)
            made.append_text(text)
            made.set_active(0)
        case "slider":
            made, role = Gtk.Scale.new_with_range(0, 0, 100, 1), "slider"
            made.set_properties(draw_value=False, width_request=120)
            made.set_value(node["value"])
        case "progress":
            made, role = Gtk.ProgressBar(fraction=node["value"] / 100, valign=3), "progress"
        case "link":
            made, role = Gtk.Label(label=f'<a href="#">{text}</a>', use_markup=True), "link"
        case "tabs":
            side = len(node["names"][0]) % 7 == 0
            made = Gtk.Notebook(tab_pos=0 if side else 2)
            for index, name in enumerate(node["names"]):
                page = _build(node["of"][0], found) if index == node["chosen"] else Gtk.Box()
                made.append_page(page, label := Gtk.Label(label=name))
                page.show()
                found.append(("tab", label, index == node["chosen"]))
            made.set_current_page(node["chosen"])
        case "menus" | "menu":
            made = Gtk.MenuBar() if kind == "menus" else Gtk.Box(orientation=1, margin=4)
            for name in node["names"]:
                item = Gtk.MenuItem(label=name) if kind == "menus" else Gtk.ModelButton(text=name)
                made.add(item)
                found.append(("menu", item, -1))
        case "list":
            store = Gtk.ListStore(*[str] * len(node["rows"][0]))
            view = Gtk.TreeView(model=store, headers_visible=len(node["rows"][0]) > 1)
            for index, name in enumerate(node["rows"][-1]):
                view.append_column(Gtk.TreeViewColumn(name, Gtk.CellRendererText(), text=index))
            for row in node["rows"]:
                store.append(row)
            view.get_selection().select_path(max(0, node["chosen"]))
            found.append(("row", view, max(0, node["chosen"])))
            made = Gtk.ScrolledWindow(child=view, overlay_scrolling=False, shadow_type=1)
            made.set_policy(*[2 * (len(store) % 2)] * 2)  # scroll bars always, or never
            made.set_size_request(160, 30 * len(store) + 40)
        case _:
            made = Gtk.Label(label=text, xalign=0, wrap=len(text) > 40, max_width_chars=40)
            if node.get("bold"):
                made.set_markup(
                    f"<big><b>{text}</b></big>" if node.get("large") else f"<b>{text}</b>"
                )
    made.set_sensitive(not node.get("off"))
    if role:
        found.append((role, made, -1))
    return made


def _mark(window: Any, role: str, widget: Any, on: int) -> tuple[object, ...]:
    left, top = widget.translate_coordinates(window, 0, 0)
    width, height = widget.get_allocated_width(), widget.get_allocated_height()
    if role in ("check", "radio"):  # the indicator is no widget, and has the room before the label
        label = widget.get_child()
        room = label.translate_coordinates(widget, 0, 0)[0] if label else width
        left, top, width, height = left + room / 2 - 8, top + height / 2 - 8, 16, 16
    elif role == "tab":
        left, top, width, height = left - 9, top + height / 2 - 14, width + 18, 28
    elif role == "row":
        area = widget.get_background_area(Gtk.TreePath(on), None)
        top, height, on = (
            top + widget.convert_bin_window_to_widget_coords(0, area.y)[1],
            area.height,
            -1,
        )
    return role, left, top, left + width, top + height, int(on)


def _serve() -> None:
    settings = Gtk.Settings.get_default()
    settings.set_property("gtk-enable-animations", False)
    for line in sys.stdin:
        plan = json.loads(line)
        settings.set_property("gtk-font-name", plan["font"])
        found: list[tuple[str, Any, int]] = []
        window = Gtk.OffscreenWindow(child=_build(plan, found), width_request=plan["width"] or 180)
        window.show_all()
        if not plan["behind"]:
            window.unset_state_flags(Gtk.StateFlags.BACKDROP)
        for _ in range(2):
            window.check_resize()
            while Gtk.events_pending():
                Gtk.main_iteration()
            window.get_window().process_updates(True)
        window.get_pixbuf().savev(plan["out"], "bmp", [], [])
        print(json.dumps([_mark(window, *each) for each in found]), flush=True)
        window.destroy()


if __name__ == "__main__":
    _serve()
