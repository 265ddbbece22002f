"""The names of mathematical signs. Each key of SIGNS and ACCENTS lists all its forms."""

from seesay_engine.catalogue import N_

SIGNS = {
    # Translators: how = is read in a formula.
    "=": N_("equals"),
    # Translators: how + is read in a formula.
    "+": N_("plus"),
    # Translators: how - is read in a formula.
    "-−": N_("minus"),
    # Translators: how ± is read in a formula.
    "±": N_("plus or minus"),
    # Translators: how ∓ is read in a formula.
    "∓": N_("minus or plus"),
    # Translators: how a multiplication sign is read in a formula.
    "×⋅·": N_("times"),
    # Translators: how ÷ is read in a formula.
    "÷/": N_("divided by"),
    # Translators: how ≠ is read in a formula.
    "≠": N_("is not equal to"),
    # Translators: how < is read in a formula.
    "<": N_("is less than"),
    # Translators: how > is read in a formula.
    ">": N_("is greater than"),
    # Translators: how ≤ is read in a formula.
    "≤⩽": N_("is less than or equal to"),
    # Translators: how ≥ is read in a formula.
    "≥⩾": N_("is greater than or equal to"),
    # Translators: how ≪ is read in a formula.
    "≪": N_("is much less than"),
    # Translators: how ≫ is read in a formula.
    "≫": N_("is much greater than"),
    # Translators: how ≈ is read in a formula.
    "≈≃": N_("is approximately"),
    # Translators: how ≡ is read in a formula.
    "≡": N_("is identical to"),
    # Translators: how ∝ is read in a formula.
    "∝": N_("is proportional to"),
    # Translators: how ∈ is read in a formula.
    "∈": N_("is in"),
    # Translators: how ∉ is read in a formula.
    "∉": N_("is not in"),
    # Translators: how ⊂ is read in a formula.
    "⊂": N_("is a subset of"),
    # Translators: how ⊆ is read in a formula.
    "⊆": N_("is a subset of or equal to"),
    # Translators: how → is read in a formula.
    "→⟶↦": N_("goes to"),
    # Translators: how ⇒ is read in a formula.
    "⇒⟹": N_("implies"),
    # Translators: how ⇔ is read in a formula.
    "⇔⟺": N_("if and only if"),
    # Translators: how ∞ is read in a formula.
    "∞": N_("infinity"),
    # Translators: how ∂ is read in a formula.
    "∂": N_("partial"),
    # Translators: how ∀ is read in a formula.
    "∀": N_("for all"),
    # Translators: how ∃ is read in a formula.
    "∃": N_("there exists"),
    # Translators: how the union of sets is read in a formula.
    "∪": N_("union"),
    # Translators: how ∩ is read in a formula.
    "∩": N_("intersection"),
    # Translators: how ! is read in a formula.
    "!": N_("factorial"),
    # Translators: how a raised dash is read in a formula.
    "′'": N_("prime"),
    # Translators: how ″ is read in a formula.
    "″": N_("double prime"),
    # Translators: how * is read in a formula.
    "*∗⋆": N_("star"),
    # Translators: how … is read in a formula.
    "…⋯⋮⋱": N_("and so on"),
    # Translators: how ℏ is read in a formula.
    "ℏ": N_("h bar"),
    # Translators: how ( is read in a formula.
    "(": N_("open parenthesis"),
    # Translators: how ) is read in a formula.
    ")": N_("close parenthesis"),
    # Translators: how [ is read in a formula.
    "[": N_("open bracket"),
    # Translators: how ] is read in a formula.
    "]": N_("close bracket"),
    # Translators: how { is read in a formula.
    "{": N_("open brace"),
    # Translators: how } is read in a formula.
    "}": N_("close brace"),
    # Translators: how ⟨ is read in a formula.
    "⟨": N_("open angle bracket"),
    # Translators: how ⟩ is read in a formula.
    "⟩": N_("close angle bracket"),
    # Translators: how | is read in a formula.
    "|∣": N_("vertical bar"),
    # Translators: how ‖ is read in a formula.
    "‖∥": N_("double vertical bar"),
    # Translators: how , is read in a formula.
    ",": N_("comma"),
    # Translators: how ; is read in a formula.
    ";": N_("semicolon"),
    # Translators: how : is read in a formula.
    ":": N_("colon"),
}
FUNCTIONS = {
    # Translators: how sin is read in a formula.
    "sin": N_("sine"),
    # Translators: how cos is read in a formula.
    "cos": N_("cosine"),
    # Translators: how tan is read in a formula.
    "tan": N_("tangent"),
    # Translators: how ln is read in a formula.
    "ln": N_("natural log"),
}
OPERATORS = {
    # Translators: how ∑ is read in a formula, before its limits.
    "∑": N_("the sum"),
    # Translators: how ∏ is read in a formula, before its limits.
    "∏": N_("the product"),
    # Translators: how ∫ is read in a formula, before its limits.
    "∫": N_("the integral"),
    # Translators: how ∬ is read in a formula, before its limits.
    "∬": N_("the double integral"),
    # Translators: how ∮ is read in a formula, before its limits.
    "∮": N_("the contour integral"),
    # Translators: how lim is read in a formula, before its limits.
    "lim": N_("the limit"),
}
ACCENTS = {
    # Translators: how a letter under the mark ^ is read in a formula.
    "^ˆ": N_("{base} hat"),
    # Translators: how a letter under the mark ¯ is read in a formula.
    "¯―‾": N_("{base} bar"),
    # Translators: how a letter under the mark ~ is read in a formula.
    "~˜": N_("{base} tilde"),
    # Translators: how a letter under the mark ˙ is read in a formula.
    "˙": N_("{base} dot"),
    # Translators: how a letter under the mark ¨ is read in a formula.
    "¨": N_("{base} double dot"),
    # Translators: how a letter under the mark → is read in a formula.
    "→": N_("vector {base}"),
}
