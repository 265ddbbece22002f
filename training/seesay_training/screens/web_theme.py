"""Invents a style sheet, in the manner of any desktop, phone or site."""

# Lines of markup read better whole.
# ruff: noqa: E501

import colorsys
import random

FONTS = (
    "Liberation Sans",
    "DejaVu Sans",
    "Noto Sans",
    "Roboto",
    "Cantarell",
    "Open Sans",
    "Nimbus Sans",
)


def _colour(hue: float, light: float, strength: float) -> str:
    return (
        "#"
        + bytes(
            round(255 * min(1, max(0, part))) for part in colorsys.hls_to_rgb(hue, light, strength)
        ).hex()
    )


def theme(chance: random.Random, *, dark: bool) -> str:
    """Rules to nest inside the rule of one panel."""
    pick, between, whole = chance.choice, chance.uniform, chance.randint
    hue, tint, level = (
        chance.random(),
        pick((0, 0, 0.08, 0.25)),
        between(0.05, 0.25) if dark else pick((1, between(0.8, 1), between(0.92, 1))),
    )

    def shade(least: float, most: float) -> str:
        return _colour(hue, level + between(least, most) * (1 if dark else -1), tint)

    ground, ink, line, faint = shade(0, 0), shade(0.65, 0.9), shade(0.13, 0.45), shade(0.05, 0.14)
    strong = shade(0.28, 0.7)
    paper = pick((ground, shade(-0.08, 0.08) if dark else "#fff", faint if dark else "#fff"))
    accent = _colour(
        pick((between(0.55, 0.63), chance.random())),
        between(0.45, 0.7) if dark else between(0.3, 0.55),
        between(0.5, 1),
    )
    size, round_, pad = whole(11, 17), pick((0, 0, 2, 3, 4, 4, 6, 8, 20)), whole(2, 10)
    edge, on_accent = f"border:{pick((1, 1, 1, 2))}px solid {line}", pick(("#fff", "#fff", ground))
    bevel, sunk = f"border:2px outset {paper}", f"border:2px inset {faint}"
    face = pick(
        (
            f"{edge};background:{faint}",
            f"{edge};background:{paper}",
            f"background:{shade(0.08, 0.2)}",
            f"{edge};background:linear-gradient({paper},{faint})",
            f"{bevel};background:{ground};border-radius:0",
            f"background:{pick((paper, faint))};box-shadow:0 1px {whole(1, 3)}px #0007",
            f"border:1px solid {accent};color:{accent}",
            f"background:{accent};color:{on_accent}",
        )
    )
    well = pick(
        (
            *[f"{edge};background:{paper}"] * 4,
            f"{sunk};background:{paper};border-radius:0",
            f"background:{faint}",
            f"border-bottom:{whole(1, 2)}px solid {pick((strong, accent))};border-radius:0;background:{pick((ground, ground, faint))}",
            f"border:1px solid {faint};border-bottom-color:{strong};background:{paper}",
        )
    )
    box, track, knob = whole(12, 21), whole(14, 26), pick((-3, -3, 2, 2, 3, 4))
    wide = round(track * between(1.7, 2.2))
    frame = pick(
        (
            f"border:{whole(1, 2)}px solid {strong}",
            f"border:1px solid {line};background:{paper}",
            f"border:1px solid {strong};background:{paper}",
            f"{sunk};background:{paper}",
            f"background:{shade(0.14, 0.3)}",
        )
    )
    filled, mark = pick(
        (
            *[(f"background:{accent};border-color:{accent}", on_accent)] * 2,
            ("", pick((ink, accent))),
            (f"border-color:{accent}", accent),
        )
    )
    tick = pick(
        (
            *[
                f"width:32%;height:62%;margin-top:-14%;border:solid {mark};border-width:0 {(thick := pick((1.5, 2, 2, 3)))}px {thick}px 0;rotate:45deg"
            ]
            * 7,
            f"content:'✔';color:{mark};font-size:{box - 3}px;line-height:1",
            f"content:'✕';color:{mark};font-size:{box - 2}px;line-height:1",
        )
    )
    ring, dot = pick(((filled, mark), (f"border-color:{accent}", accent), ("", ink)))
    tab, chosen = pick(
        (
            ("", f"box-shadow:inset 0 -{whole(2, 4)}px {accent};color:{pick((ink, accent))}"),
            (
                f"{edge};background:{faint};margin-top:2px",
                f"background:{paper};border-bottom-color:{paper};margin:0 0 -1px",
            ),
            ("", f"{edge};border-bottom-color:{ground};background:{ground};margin-bottom:-1px"),
            (f"background:{faint}", f"background:{accent};color:{on_accent}"),
            (
                f"background:{faint};opacity:.8",
                f"background:{paper};opacity:1;box-shadow:inset 0 2px {accent};margin-bottom:-1px",
            ),
        )
    )
    selected = pick(
        (
            f"background:{accent};color:{on_accent}",
            f"background:{accent}44",
            f"background:{shade(0.1, 0.2)}",
        )
    )
    plain = f"""
background:{ground};color:{ink};font:{size}px '{pick((*FONTS, *FONTS, "Liberation Serif", "DejaVu Sans Mono"))}';accent-color:{pick((accent, "auto"))};color-scheme:{"dark" if dark else "light"};
.row,.padded,.frame,.column .column{{gap:{whole(3, 14)}px}} .padded{{padding:{whole(8, 22)}px}}
.bar{{background:{pick((faint, faint, accent))};padding:{whole(2, 9)}px}} .large{{font-size:{between(1.15, 1.9):.2f}em}}
.frame{{{pick((edge, f"background:{faint}", f"box-shadow:0 1px 4px #0006;background:{paper}"))};border-radius:{min(round_, 9)}px;padding:10px}}
a{{color:{pick((accent, "#8ab4f8" if dark else "#0645ad"))};text-decoration:{pick(("underline", "underline", "none"))}}}
.tabs{{border-bottom:1px solid {line};gap:{pick((0, 0, 2, 6))}px;margin-top:4px}}
.tabs>*{{padding:{pad + 1}px {whole(8, 20)}px;border-radius:{min(round_, 6)}px {min(round_, 6)}px 0 0;flex:{pick(("none", "none", 1))};text-align:center;{tab}}} .tabs>.on{{{chosen}}}
.menus{{background:{pick((ground, faint, paper))}}} .menus>*{{padding:4px {whole(5, 11)}px}}
.menu{{background:{paper};padding:{whole(1, 7)}px 0}} .menu>div{{padding:{whole(3, 10)}px 14px;padding-left:{whole(10, 30)}px;gap:8px}} hr{{border:0;border-top:1px solid {line};margin:3px 0}}
.list{{background:{paper};{pick((edge, edge, ""))}}} .list>*{{padding:{whole(2, 11)}px 6px;gap:6px;border-bottom:{pick((0, 0, 1))}px solid {faint}}} .list>.on{{{selected}}}
button.flat{{background:none;border-color:transparent;box-shadow:none;color:{accent};font-weight:600;text-transform:{pick(("uppercase", "none"))}}}
button.tool{{padding:{whole(3, 9)}px;min-width:0}} label{{gap:{whole(4, 12)}px}}
.switch{{appearance:none;position:relative;width:{wide}px;height:{track}px;border-radius:{pick((20, 20, 20, 20, 3))}px;background:{shade(0.15, 0.4)}}}
.switch::after{{content:'';position:absolute;top:{knob}px;bottom:{knob}px;left:{knob}px;aspect-ratio:1;border-radius:inherit;background:{pick(("#fff", "#eee", strong))};box-shadow:0 1px 2px #0006}}
.switch:checked{{background:{accent}{"77" * (knob < 0)}}} .switch:checked::after{{left:auto;right:{knob}px;background:{accent if knob < 0 else on_accent}}}
"""
    own = f"""
button,.field,select,.tick,.tick::after{{box-sizing:border-box;border:0;background:none;color:{ink}}}
button{{font:inherit;font-weight:{pick((400, 400, 600))};text-transform:{pick(("none",) * 4 + ("uppercase",))};padding:{pad}px {whole(8, 22)}px;min-width:{pick((0, 75, 88))}px;border-radius:{round_}px;{face}}}
button.main{{{pick((f"background:{accent};color:{on_accent}", f"background:{accent};color:{on_accent}", f"outline:2px solid {accent};outline-offset:-2px", f"outline:1px dotted {ink};outline-offset:-4px"))}}}
.field,select{{font:inherit;padding:{pad}px {whole(3, 10)}px;border-radius:{round_}px;{well}}} select{{{pick((face, ""))}}}
.tick{{appearance:none;display:grid;place-items:center;grid-template:100%/100%;width:{box}px;height:{box}px;border-radius:{min(round_, 4)}px;{frame}}}
.tick[type=checkbox]:checked{{{filled}}} .tick[type=checkbox]:checked::after{{content:'';{tick}}}
.tick[type=radio]{{border-radius:50%}} .tick[type=radio]:checked{{{ring}}}
.tick[type=radio]:checked::after{{content:'';width:{whole(42, 68)}%;aspect-ratio:1;border-radius:50%;background:{dot}}}
progress{{appearance:none;height:{whole(4, 22)}px;border-radius:{round_}px;overflow:hidden;{pick((edge, ""))}}}
progress::-webkit-progress-bar{{background:{shade(0.08, 0.22)}}} progress::-webkit-progress-value{{background:{accent}}}
:disabled{{opacity:.5}}
"""
    root, rest = plain.strip().split("\n", 1)
    return root + (own if chance.random() < 0.87 else "") + rest  # else the browser's own controls
