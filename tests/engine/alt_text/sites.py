"""Builds small sites for tests."""

import io

from PIL import Image, ImageDraw, ImageFont

from seesay_engine.alt_text.audit import audit


def png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def button(text):
    image = Image.new("RGB", (200, 56), "navy")
    ImageDraw.Draw(image).text((100, 28), text, "white", ImageFont.load_default(28), "mm")
    return png(image)


SPACER = png(Image.new("RGBA", (1, 1)))


class Folder:
    def __init__(self, path, models, samples):
        self.path, self.models, self._samples = path, models, samples
        path.mkdir()

    def put(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return file

    def photo(self, name, sample="cat"):
        return self.put(name, (self._samples / f"{sample}.jpg").read_bytes())

    def audit(self, **options):
        return audit(self.models, [self.path], **options)

    def rules(self, page):
        self.put("index.html", page)
        return [finding.rule for finding in self.audit().findings]
