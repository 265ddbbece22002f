import io

import pypdfium2

from rig.pages.pdfs import pdf
from seesay_engine.facts.structure import Illustration
from seesay_engine.jobs.pages import read_pages
from seesay_engine.telling.sentences import tell


def test_a_photograph_is_described_between_the_paragraphs_around_it(models, samples):
    document = pypdfium2.PdfDocument(pdf((70, 760, "Here she is."), (70, 420, "She is two.")))
    page, image = document[0], pypdfium2.PdfImage.new(document)
    image.load_jpeg(io.BytesIO((samples / "cat.jpg").read_bytes()))
    image.set_matrix(pypdfium2.PdfMatrix().scale(390, 260).translate(70, 470))
    page.insert_obj(image)
    page.gen_content()
    document.save(saved := io.BytesIO())
    before, picture, after = read_pages(models, saved.getvalue())
    assert (before.text, after.text) == ("Here she is.", "She is two.")
    assert isinstance(picture, Illustration) and not picture.plain_text()
    assert tell(picture).startswith("Picture: ") and "cat" in picture.text
