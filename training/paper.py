"""Cells as a camera sees them on paper: print, handwriting, jotted notes, and what shows through from the back."""

from random import Random

from PIL import Image, ImageOps

import handwriting
import variants
from canvas import Canvas
from cells import EMPTY, JOTTINGS, Sample, ink
from fonts import Fonts


def by_hand(digit: int, rng: Random, fonts: Fonts) -> Image.Image:
    if rng.random() < 0.75:
        return handwriting.write(digit, rng)
    mask = fonts.any_script(rng)[digit].rotate(rng.gauss(-2, 7), Image.Resampling.BILINEAR, expand=True)
    return mask.crop(mask.getbbox())


def jot(canvas: Canvas, fonts: Fonts, tone: float, count: int, is_cramped: bool) -> None:
    """Notes in a row or two, or in the corners. Beside an entry they keep to the top edge."""
    rng = canvas.rng
    height = rng.uniform(0.16, 0.24) if is_cramped else rng.uniform(0.2, 0.4 if count in (1, 4, 5) else 0.48)
    step = min(height * rng.uniform(0.65, 0.9), 0.85 / min(count, 4))
    left = 0.07 + step / 2 + rng.random() ** 2 * max(0, 0.86 - step * min(count, 4))
    is_high = is_cramped or count in (1, 5) or rng.random() < 0.75
    top = 0.06 + height / 2 + rng.random() * (0.08 if is_high else 0.85 - height)
    places = [(left + step * (index % 4), top + height * 1.15 * (index // 4)) for index in range(count)]
    if not is_cramped and height < 0.32 and rng.random() < 0.3:
        places = rng.sample([(x, y) for x in (0.2, 0.5, 0.8) for y in (0.22, 0.78)], count)
    for digit, (x, y) in zip(sorted(rng.sample(range(1, 10), count)), places, strict=True):
        canvas.glyph(by_hand(digit, rng, fonts), (x, y + rng.gauss(0, 0.015)), height * rng.uniform(0.9, 1.1), tone)


def render(rng: Random, fonts: Fonts) -> Sample:
    ground = rng.uniform(90, 240)
    contrast = ground * rng.uniform(0.35, 0.9)
    pen, pencil = ground - contrast, ground - contrast * rng.uniform(0.35, 1.05)
    canvas, face = Canvas(rng, ground, rng.choice([0.02, 0.03, 0.045])), fonts.any_typeset(rng)
    if rng.random() < 0.3:
        digit = rng.randint(1, 9)
        ghost = ImageOps.mirror(face[digit]) if rng.random() < 0.5 else by_hand(digit, rng, fonts)
        middle, tone = (rng.gauss(0.5, 0.2), rng.gauss(0.5, 0.2)), ground - contrast * rng.uniform(0.02, 0.11)
        canvas.glyph(ghost, middle, rng.uniform(0.3, 0.8), tone)
    if rng.random() < 0.05:
        canvas.line((-0.3, rng.random()), (1.3, rng.random()), rng.uniform(0.02, 0.2), ground - contrast * 0.15)
    thin = (rng.uniform(0.004, 0.018), ground - contrast * rng.uniform(0.3, 1))
    thick = (rng.uniform(0.02, 0.055), pen)
    for at in (0, 1):
        half, tone = thick if rng.random() < 0.35 else thin
        canvas.box(at - half, -1, at + half, 2, tone)
        half, tone = thick if rng.random() < 0.35 else thin
        canvas.box(-1, at - half, 2, at + half, tone)
    drawing = variants.maybe(canvas, face, ground, pen)
    kind = rng.choices(["empty", "print", "entry", "notes"], [14, 30, 42, 14])[0]
    content = {"empty": EMPTY, "notes": JOTTINGS}.get(kind, rng.randint(1, 9))
    if kind == "print":
        middle = (rng.gauss(0.5, 0.025), rng.gauss(0.5, 0.04))
        canvas.glyph(face[content], middle, rng.triangular(0.36, 0.78, 0.52), pen, rng.uniform(0.85, 1.15))
    elif kind == "entry":
        if rng.random() < 0.15:
            jot(canvas, fonts, ground + (pencil - ground) * rng.uniform(0.2, 1), rng.randint(1, 3), is_cramped=True)
        middle = (rng.gauss(0.5, 0.06), rng.gauss(0.52, 0.045))
        canvas.glyph(by_hand(content, rng, fonts), middle, rng.uniform(0.48, 0.88), pencil, rng.uniform(0.85, 1.2))
    elif kind == "notes":
        jot(canvas, fonts, pencil, rng.choices(range(1, 6), [25, 40, 20, 10, 5])[0], is_cramped=False)
    if rng.random() < 0.08:
        canvas.disc(rng.random(), rng.random(), rng.uniform(0.01, 0.035), pencil)
    blur = rng.triangular(0.004, 0.065 if kind in ("print", "empty") else 0.035, 0.008)
    # Blur thins the ink of the whole board.
    seen = contrast * min(1, 0.025 / blur)
    gray = canvas.finish(
        round(rng.triangular(24, 80, 40)),
        blur,
        grain=seen * rng.uniform(0, 0.04),
        shadow=seen * rng.triangular(0, 0.12, 0),
        quality=rng.randint(40, 92) if rng.random() < 0.5 else None,
    )
    return Sample(ink(gray, seen * rng.uniform(0.7, 1.2)), content, kind in ("entry", "notes"), drawing)
