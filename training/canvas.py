"""Painting one cell and the edges of its neighbors, in gray. Lengths are in cells, from the cell's top left corner."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from cells import MARGIN, PITCH, SIDE, Gray

Point = tuple[float, float]

SCALE = 96
BORDER = 24


class Canvas:
    def __init__(self, rng: Random, ground: float, slip: float) -> None:
        """`slip` is how far the grid's finder may have missed the cell's edges."""
        self.rng = rng
        self.image = Image.new("L", (SCALE + 2 * BORDER,) * 2, shade(ground))
        self.draw = ImageDraw.Draw(self.image)
        misses = [max(-0.13, min(0.13, rng.gauss(0, slip))) for _ in range(4)]
        margin = MARGIN / PITCH
        self.view = (misses[0] - margin, misses[1] - margin, misses[2] + 1 + margin, misses[3] + 1 + margin)

    def seen_at(self, x: float, y: float) -> Point:
        """Where a point will be in the finished picture, in pixels."""
        left, top, right, bottom = self.view
        return (x - left) / (right - left) * SIDE, (y - top) / (bottom - top) * SIDE

    def box(self, left: float, top: float, right: float, bottom: float, tone: float, radius: float = 0) -> None:
        corners = [pixel(left), pixel(top), max(pixel(left), pixel(right) - 1), max(pixel(top), pixel(bottom) - 1)]
        self.draw.rounded_rectangle(corners, round(radius * SCALE), fill=shade(tone))

    def frame(self, inset: float, width: float, tone: float, radius: float) -> None:
        corners = [pixel(inset), pixel(inset), pixel(1 - inset), pixel(1 - inset)]
        self.draw.rounded_rectangle(corners, round(radius * SCALE), outline=shade(tone), width=pen(width))

    def disc(self, x: float, y: float, radius: float, tone: float | None, rim: float | None = None) -> None:
        corners = [pixel(x - radius), pixel(y - radius), pixel(x + radius), pixel(y + radius)]
        fill, outline = (None if color is None else shade(color) for color in (tone, rim))
        self.draw.ellipse(corners, fill=fill, outline=outline, width=2)

    def triangle(self, corners: list[Point], tone: float) -> None:
        self.draw.polygon([(pixel(x), pixel(y)) for x, y in corners], fill=shade(tone))

    def line(self, start: Point, end: Point, width: float, tone: float, dash: float = 0) -> None:
        (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
        count = max(1, round((dx * dx + dy * dy) ** 0.5 / dash)) if dash else 1
        for index in range(count):
            ends = (index / count, (index + (0.6 if dash else 1)) / count)
            self.draw.line([(pixel(x + dx * t), pixel(y + dy * t)) for t in ends], shade(tone), pen(width))

    def glyph(
        self,
        mask: Image.Image,
        middle: Point,
        height: float,
        tone: float,
        stretch: float = 1,
        halo: float | None = None,
    ) -> None:
        size = (max(2, round(mask.width / mask.height * height * stretch * SCALE)), max(2, round(height * SCALE)))
        mask = mask.resize(size, Image.Resampling.BILINEAR)
        left, top = pixel(middle[0]) - size[0] // 2, pixel(middle[1]) - size[1] // 2
        if halo is not None:
            reach = self.rng.randint(1, 3)
            around = [(dx, dy) for dx in (-reach, 0, reach) for dy in (-reach, 0, reach)]
            for dx, dy in around if self.rng.random() < 0.7 else around[-1:]:
                self.image.paste(shade(halo), (left + dx, top + dy), mask)
        self.image.paste(shade(tone), (left, top), mask)

    def finish(self, pixels: int, blur: float, grain: float, shadow: float, quality: int | None) -> Gray:
        """The cell as a screen or a camera with so many `pixels` across it would give it."""
        left, top, right, bottom = (edge * SCALE + BORDER for edge in self.view)
        method = self.rng.choice([Image.Resampling.BOX, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS])
        image = self.image.resize((pixels, pixels), method, (left, top, right, bottom))
        if blur:
            image = image.filter(ImageFilter.GaussianBlur((blur * pixels, blur * pixels * self.rng.uniform(0.6, 1.4))))
        if grain or shadow:
            noise = np.random.default_rng(self.rng.getrandbits(32))
            tones = np.asarray(image, np.float32) + grain * noise.standard_normal((pixels, pixels), np.float32)
            coarse = (self.rng.choice([2, 2, 3, 6, 12]), self.rng.choice([2, 2, 3, 6]))
            light = Image.fromarray(noise.standard_normal(coarse, np.float32))
            tones += shadow * np.asarray(light.resize((pixels, pixels), Image.Resampling.BICUBIC))
            image = Image.fromarray(tones.clip(0, 255).astype(np.uint8))
        if quality:
            file = io.BytesIO()
            image.save(file, "JPEG", quality=quality)
            image = Image.open(file)
        return np.asarray(image.resize((SIDE, SIDE), Image.Resampling.BILINEAR))


def pixel(length: float) -> int:
    return round(length * SCALE) + BORDER


def pen(width: float) -> int:
    return max(1, round(width * SCALE))


def shade(tone: float) -> int:
    return max(0, min(255, round(tone)))
