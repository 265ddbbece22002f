"""A plan as a web page, which saves what was approved as a CSV file."""

import base64
import hashlib
import json
from collections.abc import Iterator, Sequence
from html import escape

from seesay_engine.alt_text.plans.rows import Row
from seesay_engine.alt_text.reports import page_start, thumbnail_uri
from seesay_engine.alt_text.wording import plans as words

GENERATOR = "Seesay plan"
_SHOWN = (
    "problem",
    "present",
    "basis",
    "certainty",
    "alternatives",
    "long description",
    "uses",
    "where",
)
_SCRIPT = r"""
const form = document.querySelector("form"), status = document.getElementById("status");
let unsaved = false;
const cell = text => `"${text.replace(/^(?=\s*[-=+@])/, "'").replaceAll('"', '""')}"`;
form.addEventListener("input", ({target}) => {
  unsaved = true;
  const yes = target.closest("section").querySelector("[value=yes]");
  if (target.type == "textarea") yes.checked = true;
});
form.addEventListener("submit", event => {
  event.preventDefault();
  const rows = [...form.querySelectorAll("section")].map(section => ({
    ...JSON.parse(section.dataset.cells),
    approved: section.querySelector(":checked").value,
    text: section.querySelector("textarea").value,
  }));
  const table = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const text = table.map(row => row.map(cell).join(",") + "\r\n").join("");
  const href = URL.createObjectURL(new Blob(["\ufeff", text], {type: "text/csv"}));
  Object.assign(document.createElement("a"), {href, download: form.dataset.name}).click();
  status.textContent = status.dataset.saved;
  unsaved = false;
});
addEventListener("beforeunload", event => unsaved && event.preventDefault());
"""


def as_form(rows: Sequence[Row], name: str) -> bytes:
    """`name` is that of the file which the page saves."""
    digest = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
    parts = [
        *page_start(words.title(), GENERATOR, f"; script-src 'sha256-{digest}'"),
        f'<p>{escape(words.how_on_a_page(len(rows)))}</p>\n<form data-name="{escape(name)}">',
        *(line for at, row in enumerate(rows, 1) for line in _section(row, at, len(rows))),
        f"<h2>{escape(words.finish())}</h2>\n<p><button>{escape(words.save())}</button></p>\n</form>",
        f'<p id="status" role="status" data-saved="{escape(words.saved(name))}"></p>',
        f"</main>\n<script>{_SCRIPT}</script>\n</body>\n</html>\n",
    ]
    return "\n".join(parts).encode(errors="replace")


def _section(row: Row, at: int, total: int) -> Iterator[str]:
    cells, labels = row.cells, words.labels()
    yield f'<section data-cells="{escape(json.dumps(cells))}">'
    yield f"<h2>{escape(words.heading(at, total, cells['picture'].rpartition('/')[2][:80]))}</h2>"
    if thumbnail := row.picture and thumbnail_uri(row.picture):
        yield f'<img src="{thumbnail}" alt="{escape(words.thumbnail(at))}">'
    yield f'<dl id="about{at}">'
    for key in filter(cells.get, _SHOWN):
        yield f'<dt>{escape(labels[key])}</dt><dd dir="auto">{escape(cells[key])}</dd>'
    yield f'</dl>\n<p><label for="text{at}">{escape(words.text_for(at))}</label>'
    yield f'<textarea id="text{at}" dir="auto" aria-describedby="about{at}">'
    yield f"{escape(cells['text'])}</textarea></p>"
    yield f"<fieldset><legend>{escape(words.decision_for(at))}</legend>"
    for value in ("no", "yes", "decorative")[: 2 + row.may_be_decorative]:
        choice = (
            f'<input type="radio" name="row{at}" value="{value}"{" checked" * (value == "no")}>'
        )
        yield f"<p><label>{choice} {escape(labels[value])}</label></p>"
    yield "</fieldset>\n</section>"
