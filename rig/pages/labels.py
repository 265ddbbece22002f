"""Medicine labels as a hand-held camera sees them: turned, tilted, shaded, blurred and noisy."""

import io
import random
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from rig.pages.articles import Sample

_PHOTOS = Path(__file__).parents[2] / "tests" / "samples"
_FONTS = {
    "tuning": ("LiberationSans-Regular.ttf", "DejaVuSerif.ttf", "DejaVuSansMono.ttf"),
    "test": ("NotoSans-Regular.ttf", "LiberationSerif-Bold.ttf", "LiberationMono-Regular.ttf"),
}
_NAMES = {
    "tuning": ("Amoxicillin", "Ibuprofen", "Warfarin", "Lisinopril"),
    "test": ("Metformin", "Paracetamol", "Sertraline", "Digoxin"),
}


def printed(lines: Sequence[str], font: str = "DejaVuSans.ttf", size: int = 28) -> Image.Image:
    """Black lines on white, with a margin."""
    face, text = ImageFont.truetype(font, size), "\n".join(lines)
    measure = ImageDraw.Draw(Image.new("RGB", (1, 1)))
    _, _, width, height = measure.multiline_textbbox((0, 0), text, face, spacing=size // 2)
    image = Image.new("RGB", (int(width) + 2 * size, int(height) + 2 * size), "white")
    ImageDraw.Draw(image).multiline_text((size, size), text, "black", face, spacing=size // 2)
    return image


def photographed(label: Image.Image, degrees: float, blur: float, seed: int) -> Image.Image:
    chance = np.random.default_rng(seed)
    side = round(1.5 * max(label.size))
    with Image.open(_PHOTOS / ("coffee.jpg", "cat.jpg", "rocket.jpg")[seed % 3]) as photo:
        scene = np.array(photo.convert("RGB").resize((side, side)))
    corners = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)]) * np.float32(label.size)
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    placed = (corners - corners.mean(0)) @ turn.T + side / 2
    placed += chance.uniform(-0.04, 0.04, (4, 2)) * min(label.size)
    warp = cv2.getPerspectiveTransform(corners, placed.astype(np.float32))
    cv2.warpPerspective(
        np.asarray(label), warp, (side, side), scene, borderMode=cv2.BORDER_TRANSPARENT
    )
    soft = Image.fromarray(scene).filter(ImageFilter.GaussianBlur(blur))
    light = np.linspace(*chance.uniform(0.45, 0.9, 2), side)[None, :, None]
    seen = np.asarray(soft) * light * (1, 0.96, 0.88) + 25 + chance.normal(0, 6, scene.shape)
    saved = io.BytesIO()
    Image.fromarray(seen.clip(0, 255).astype(np.uint8)).save(saved, "JPEG", quality=70)
    return Image.open(saved).convert("RGB")


def labels(split: str, count: int, blur: tuple[float, float]) -> list[Sample]:
    """Labels at every quarter turn, give or take 20 degrees. Their letters are 24 pixels."""
    chance = random.Random(f"{split} {blur}")
    pick = chance.randint
    samples = []
    for number in range(count):
        dose = chance.choice((pick(1, 999), f"{pick(0, 12)}.{pick(1, 75)}"))
        lines = (
            f"{chance.choice(_NAMES[split])} {dose} mg",
            f"Take {pick(1, 3)} tablets every {pick(4, 12)} hours",
            f"Quantity {pick(10, 180)} Lot {pick(10_000, 999_999)}",
            f"Use by {pick(1, 12):02}/{pick(2026, 2039)}",
        )
        degrees, soft = 90 * number + pick(-20, 20), chance.uniform(*blur)
        label = printed(lines, _FONTS[split][number % 3], 24)
        image = photographed(label, degrees, soft, pick(0, 10**6))
        samples.append(Sample(f"{degrees % 360} degrees, blur {soft:.1f}", image, "\n".join(lines)))
    return samples
