"""Brings any of Pillow's pixel modes to plain sRGB, as a person would see it."""

import io

import numpy as np
from PIL import Image, ImageFilter, ImageStat

_LIGHT_ARTWORK, _LIGHT_RIM = 200, 128


def to_srgb(image: Image.Image) -> tuple[Image.Image, bool]:
    """Return opaque RGB pixels, and whether any were see-through."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I") or image.mode == "F":
        image = _to_eight_bits(image)
    alpha = None
    if image.has_transparency_data:
        image = image.convert("RGBA")
        alpha = image.getchannel("A")
    if image.mode not in ("RGB", "CMYK"):
        image = image.convert("RGB")
    image = _apply_profile(image, profile) if profile else image
    image = image if image.mode == "RGB" else image.convert("RGB")
    if alpha is None or alpha.getextrema()[0] == 255:
        return image, False
    return _on_contrasting_ground(image, alpha), True


def _to_eight_bits(image: Image.Image) -> Image.Image:
    values = np.asarray(image)
    # Scanners store 12 or 14 bits in 16, and float pictures run from 0 to 1.
    peak = float(np.nanmax(values))
    top = next((top for top in (1, 255, 4095, 16383, 65535) if peak <= top), peak)
    scaled = np.nan_to_num(values.astype(np.float32) * (255 / top))
    return Image.fromarray(scaled.clip(0, 255).round().astype(np.uint8))


def _apply_profile(image: Image.Image, profile: bytes) -> Image.Image:
    if b"sRGB" in profile:
        return image
    from PIL import ImageCms

    try:
        target = ImageCms.createProfile("sRGB")
        return (
            ImageCms.profileToProfile(image, io.BytesIO(profile), target, outputMode="RGB") or image
        )
    except ImageCms.PyCMSError:
        # Viewers ignore a profile that does not fit its pixels, too.
        return image


def _on_contrasting_ground(image: Image.Image, alpha: Image.Image) -> Image.Image:
    """White artwork is made for a dark page, and would vanish on a white one."""
    # White boxes with black lines between them are made for a light one, and their rim tells so.
    rim = alpha.filter(ImageFilter.FIND_EDGES)
    light = all(
        mask.getbbox() and ImageStat.Stat(image.convert("L"), mask).mean[0] > least
        for mask, least in ((alpha, _LIGHT_ARTWORK), (rim, _LIGHT_RIM))
    )
    ground = Image.new("RGB", image.size, (32, 32, 32) if light else "white")
    ground.paste(image, mask=alpha)
    return ground
