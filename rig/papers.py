"""Everyday papers as web pages, with invented names, and the facts that each should give."""

from dataclasses import dataclass, field

import cv2
import numpy as np
from PIL import Image, ImageFilter

from rig.pages.articles import printed_to_pdf


@dataclass(frozen=True)
class Paper:
    subject: str | None
    size: tuple[int, int]  # in millimetres
    style: str
    body: str
    facts: dict[str, str] = field(default_factory=dict)


def _table(*rows: str, style: str = "width:100%") -> str:
    """Bars part the cells. All but the first of a row are set to the right."""
    cells = (row.replace("|", "<td align=right>") for row in rows)
    return f"<table style='{style}'>{''.join(f'<tr><td>{row}' for row in cells)}</table>"


def _apart(*blocks: str) -> str:
    parts = "".join(f"<div>{block}</div>" for block in blocks)
    return f"<div style='display:flex;justify-content:space-between;margin:1.5em 0'>{parts}</div>"


_A4, _SANS = (210, 297), "font:11pt Liberation Sans"
_TILL, _SERIF = "font:9pt Liberation Mono", "font:12pt Liberation Serif"
_TO = "Mrs J Okafor<br>14 Mill Lane<br>Leeds<br>LS6 2AB"

PAPERS = {
    "receipt": Paper(
        "receipt", (80, 100), _TILL,
        "<center><h2>Harbour Bakery</h2>12 Quay Street<br>Tel 01632 960123</center><hr>"
        + _table("Sourdough loaf|4.20", "2 x Croissant|4.60", "Flat white|3.60",
                 "<b>TOTAL|<b>£12.40", "Cash|£20.00", "Change|£7.60")
        + "<hr>3 May 2024 09:41<p>Thank you. Returns by 17 May 2024.",
        {"sender": "Harbour Bakery", "total": "12.40", "date": "2024-05-03"},
    ),
    "German receipt": Paper(
        "receipt", (80, 110), _TILL,
        "<center><b>Frischemarkt Lindner GmbH</b><br>Hauptstraße 5<br>10827 Berlin</center>"
        + _table("|EUR", "Vollmilch|1,19 B", "Kaffee|6,99 B", "Pfand|0,25 A", "SUMME EUR|8,43",
                 "Geg. Bar|10,00", "Rückgeld|1,57")
        + _table("MwSt|Netto|Steuer|Brutto", "B 7%|7,64|0,54|8,18", "A 19%|0,21|0,04|0,25")
        + "<p>07.03.2024 18:02 Bon 4411",
        {"sender": "Frischemarkt Lindner GmbH", "total": "8.43", "date": "2024-03-07"},
    ),
    "receipt with a tip": Paper(
        "receipt", (80, 110), _TILL,
        "<center><h3>BLUE HERON DINER</h3>410 Pine Ave<br>Salem, OR 97301</center>"
        "<p>Server: Dana<br>11/23/2024 7:15 PM</p>"
        + _table("Burger|$14.50", "Soda|$3.00", "Subtotal|$17.50", "Sales Tax|$1.40",
                 "Total|$18.90", "Tip|$4.00", "Total|$22.90", "VISA 4412|$22.90",
                 "You saved|$2.00"),
        {"sender": "BLUE HERON DINER", "total": "22.90", "date": "2024-11-23"},
    ),
    "invoice": Paper(
        "invoice", _A4, _SANS,
        _apart("<h1>INVOICE</h1>", "<h3>Northgate Plumbing</h3>8 Forge Road<br>York YO1 7HH")
        + _apart("<b>Bill to</b><br>Tidewater Foods Ltd<br>3 Dock Row<br>Hull HU1 1AA",
                 "<b>Invoice date</b><br>2 April 2024", "<b>Due date</b><br>30 April 2024")
        + _table("<b>Description|<b>Qty|<b>Price|<b>Amount", "Boiler service|1|980.00|980.00",
                 "Valve|2|35.00|70.00", "||Subtotal|1,050.00", "||VAT 20%|210.00",
                 "||<b>Total|<b>£1,260.00"),
        {"sender": "Northgate Plumbing", "total": "1260.00", "date": "2024-04-02",
         "due": "2024-04-30"},
    ),
    "French invoice": Paper(
        "invoice", _A4, _SERIF,
        "<h2>Atelier Morel SARL</h2>4 rue des Lilas<br>69003 Lyon<h1>Facture 2024-118</h1>"
        "<p>Date : 15/02/2024<br>Échéance : 01/03/2024</p>"
        + _table("Désignation|Qté|Montant", "Table en chêne|1|1 200,00 €", "|Total HT|1 200,00 €",
                 "|TVA 20 %|240,00 €", "|Total TTC|1 440,00 €"),
        {"sender": "Atelier Morel SARL", "total": "1440.00", "date": "2024-02-15",
         "due": "2024-03-01"},
    ),
    "bill": Paper(
        "bill", _A4, _SANS,
        "<h1 style='color:teal'>Brightwell Energy</h1>"
        + _apart(_TO, "Account number 4471 0092<br>Bill date: 6 June 2024")
        + "<h2>Your electricity bill</h2><p>1 May 2024 to 31 May 2024</p>"
        + _table("Previous balance|£61.10", "Payment received|-£61.10", "Electricity used|£80.19",
                 "VAT at 5%|£4.01", "<b>Amount due|<b>£84.20", style="width:60%")
        + "<p>Please pay by 20 June 2024.",
        {"sender": "Brightwell Energy", "total": "84.20", "date": "2024-06-06",
         "due": "2024-06-20"},
    ),
    "statement": Paper(
        "statement", _A4, _SANS,
        "<h1>Fenland Bank</h1>" + _apart(_TO, "<b>Account statement</b><br>Date: 31 March 2024")
        + _table("<b>Date|<b>Details|<b>Paid out|<b>Paid in|<b>Balance",
                 "1 Mar 2024|Opening balance|||900.00", "4 Mar 2024|Rent|650.00||250.00",
                 "25 Mar 2024|Salary||1,800.00|2,050.00", "31 Mar 2024|Closing balance|||2,050.00"),
        {"sender": "Fenland Bank", "total": "2050.00", "date": "2024-03-31"},
    ),
    "letter": Paper(
        "letter", _A4, _SERIF,
        f"<h2 align=right>Riverside Eye Clinic</h2><p>{_TO}<p>12 January 2024<p>Dear Mrs Okafor,"
        "<p><b>Re: Your appointment</b><p>We have booked you to see the eye specialist on "
        "9 February 2024 at ten. Please bring your glasses and a list of your medicines."
        "<p>Yours sincerely,<p>Dr A Lindqvist",
        {"sender": "Riverside Eye Clinic", "date": "2024-01-12"},
    ),
    "letter with no head": Paper(
        "letter", _A4, _SERIF,
        "<p>Joy Okafor<br>14 Mill Lane<br>Leeds LS6 2AB<p>March 4, 2024<p>Dear Joy,<p>The rent for "
        "February has not reached me. Please pay £650.00 by 18 March 2024, or ring me if that is "
        "hard.<p>Kind regards,<p>Tom Avery",
        {"sender": "Tom Avery", "total": "650.00", "date": "2024-03-04", "due": "2024-03-18"},
    ),
    "envelope": Paper(
        "envelope", (220, 110), "font:14pt Liberation Sans;background:#f3ead3",
        _apart("<small>Fenland Bank<br>PO Box 12<br>Ely CB7 4AA</small>",
               "<div style='border:3px dotted;background:#b33;width:20mm;height:24mm'></div>")
        + f"<p style='margin-left:80mm'>{_TO}",
        {"sender": "Fenland Bank"},
    ),
    "form": Paper(
        "form", _A4, _SANS,
        "<h1>Library card application</h1>"
        + "".join(f"<p style='margin:2em 0'>{label}: {'_' * 40}" for label in
                  ("Name", "Address", "Postcode", "Telephone", "Signature"))
        + "<p>Date of birth: 14/02/1961",
    ),
    "prescription label": Paper(
        "prescription label", (90, 55), "font:9pt Liberation Sans",
        "<b>Quayside Pharmacy</b><br>Mrs J Okafor 03/05/2024<br>"
        "<b>Amoxicillin 500 mg capsules</b><br>"
        "Take ONE capsule three times a day<br>for 7 days. Finish the course.<br>Qty: 21<br>"
        "Keep out of the reach of children",
        {"dose": "Take ONE capsule three times a day for 7 days. Finish the course."},
    ),
    "ticket": Paper(
        "ticket", (150, 65), "font:11pt Liberation Sans;background:#fde3b0",
        "<h2>Northern Rail ticket</h2>"
        + _table("From: Leeds|To: York", "Date: 18 July 2024|Departs 09:12", "Coach C|Seat 41",
                 "Adult single|Price £14.80"),
        {"total": "14.80", "date": "2024-07-18"},
    ),
    "menu": Paper(
        "menu", (148, 210), _SERIF,
        "<h1 align=center>The Copper Pot</h1><h3>Starters</h3>"
        + _table("Leek soup|5.50", "Crab cakes|8.00") + "<h3>Mains</h3>"
        + _table("Fish pie|15.50", "Mushroom risotto|13.00") + "<h3>Desserts</h3>"
        + _table("Plum crumble|6.50"),
        {"sender": "The Copper Pot"},
    ),
    "slide": Paper(
        "slide", (254, 143), "font:22pt Liberation Sans;background:#eef3fa",
        "<h1 style='color:#246'>Plans for next year</h1><ul><li>Open two more shops<li>Train every "
        "driver<li>Cut waste by a third</ul>",
    ),
    "business card": Paper(
        "business card", (85, 55), "font:8pt Liberation Sans;border-left:4mm solid teal",
        "<h1>Maya Lindqvist</h1>Garden designer<p>"
        "07700 900123<br>maya@example.org<br>www.example.org",
        {"sender": "Maya Lindqvist"},
    ),
    "article": Paper(
        "page of text", _A4, _SERIF,
        "<h1>The history of the harbour</h1>"
        + "<p>The first quay was built on 4 June 1821, at a total cost of £900. Ships brought "
        "timber and took away wool, and the town grew around the trade that they made." * 5,
    ),
}  # fmt: skip


def booklet() -> bytes:
    """A PDF with each paper on a sheet of its own size."""
    sheets = (
        f"<style>@page p{at}{{size:{paper.size[0]}mm {paper.size[1]}mm;margin:0}}</style>"
        f"<div style='page:p{at};box-sizing:border-box;height:{paper.size[1] - 1}mm;"
        f"padding:{min(paper.size) // 14}mm;{paper.style}'>{paper.body}</div>"
        for at, paper in enumerate(PAPERS.values())
    )
    style = "<style>body{margin:0}body>div{display:contents}table{font:inherit}</style>"
    return printed_to_pdf([style + "".join(sheets)])


def on_a_desk(page: Image.Image, seed: int, size=(1600, 1200)) -> tuple[Image.Image, np.ndarray]:
    """The page seen at a slant on wood, in uneven light, and its corners as fractions."""
    chance = np.random.default_rng(seed)
    grain = cv2.resize(chance.normal(0, 12, (200, 6)), size)[..., None]
    desk = (
        (grain + chance.uniform(0.6, 1.2) * np.array((135, 100, 70))).clip(0, 255).astype(np.uint8)
    )
    corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)]) * np.float32(page.size)
    placed = (corners - corners.mean(0)) / np.hypot(*page.size)
    tilt = chance.choice((-1, 1), 2) * chance.uniform(0.2, 0.45, 2)
    placed /= 1 + (placed @ tilt)[:, None]
    placed = placed @ cv2.getRotationMatrix2D((0, 0), chance.uniform(-15, 15), 1)[:, :2]
    placed -= (placed.min(0) + placed.max(0)) / 2
    placed = placed * (0.44 * np.array(size) / placed.max(0)).min() + np.array(size) / 2
    warp = cv2.getPerspectiveTransform(corners, placed.astype(np.float32))
    cv2.warpPerspective(np.asarray(page), warp, size, desk, borderMode=cv2.BORDER_TRANSPARENT)
    soft = np.asarray(Image.fromarray(desk).filter(ImageFilter.GaussianBlur(0.7)))
    light = np.linspace(*chance.uniform(0.6, 0.95, 2), size[0])[None, :, None]
    seen = soft * light + chance.normal(0, 3, (*size[::-1], 1))
    return Image.fromarray(seen.clip(0, 255).astype(np.uint8)), placed / size
