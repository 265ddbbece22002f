"""Small PDF files, written out by hand."""

_FONT = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>"


def typed(x: float, y: float, text: str, style: str = "") -> str:
    """In 10-point Helvetica, unless the operators in `style` say otherwise."""
    return f"q BT /F 10 Tf {style} {x} {y} Td ({text}) Tj ET Q"


def stream(number: int, drawn: str, about: str = "") -> str:
    return f"{number} 0 obj<<{about}/Length {len(drawn)}>>stream\n{drawn}\nendstream endobj\n"


def drawing(number: int, drawn: str) -> str:
    """An annotation's appearance, of 100 by 16 points."""
    return stream(number, drawn, f"/Subtype/Form/BBox[0 0 100 16]/Resources<<{_FONT}>>")


def pdf(
    *marks: str | tuple[float, float, str], page: str = "", root: str = "", more: str = ""
) -> bytes:
    """One A4 page, whose size is inherited. Each mark is operators, or (x, y, text)."""
    drawn = " ".join(mark if isinstance(mark, str) else typed(*mark) for mark in marks)
    return (
        f"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R{root}>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1/MediaBox[0 0 595 842]>>endobj\n"
        f"3 0 obj<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<<{_FONT}>>{page}>>endobj\n"
        f"{stream(4, drawn)}{more}\ntrailer<</Root 1 0 R>>"
    ).encode("cp1252")
