"""Cells as apps draw them. Each has a style of its own, drawn at random."""

import math
from random import Random

import variants
from canvas import Canvas, Point
from cells import EMPTY, MARKS, Drawing, Mark, Sample, ink
from fonts import Face, Fonts

CORNERS = [(0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (1, 2), (0, 1), (2, 1), (1, 1)]


def between(rng: Random, start: float, end: float, least: float, most: float) -> float:
    return start + (end - start) * rng.uniform(least, most)


def rule(canvas: Canvas, ground: float, pen: float) -> None:
    """The neighbors' grounds, and the lines or gaps that part them from the cell."""
    rng = canvas.rng
    if rng.random() < 0.15:
        gap, radius = rng.uniform(0.015, 0.07), rng.choice([0, 0.06, 0.12, 0.2])
        canvas.box(-1, -1, 2, 2, ground + rng.choice([-1, 1]) * rng.uniform(12, 130))
        for x in (-1, 0, 1):
            for y in (-1, 0, 1):
                canvas.box(x + gap, y + gap, x + 1 - gap, y + 1 - gap, ground, radius)
        return
    for side in [(-1, -1, 0, 2), (1, -1, 2, 2), (-1, -1, 2, 0), (-1, 1, 2, 2)]:
        if rng.random() < 0.3:
            canvas.box(*side, between(rng, ground, pen, -0.4, 0.4) if rng.random() < 0.8 else rng.uniform(0, 255))
    thin = (rng.uniform(0.004, 0.02), between(rng, ground, pen, -0.2 if rng.random() < 0.2 else 0.1, 1))
    thick = (rng.uniform(0.012, 0.06), between(rng, ground, pen, 0.3, 1.2))
    for at in (0, 1):
        half, tone = thick if rng.random() < 0.35 else thin
        canvas.box(at - half, -1, at + half, 2, tone)
        half, tone = thick if rng.random() < 0.35 else thin
        canvas.box(-1, at - half, 2, at + half, tone)


def lay_out(rng: Random, digits: list[int], face: Face) -> tuple[list[Point], float]:
    """Where an app might put these marks, and how tall it would make them."""
    layout = rng.choices(["slots", "packed", "middle", "corners"], [45, 20, 25, 10])[0]
    aspect = face[8].width / face[8].height
    if layout in ("slots", "corners"):
        across, down = rng.uniform(0.24, 0.34), rng.uniform(0.26, 0.33)
        slots = CORNERS[: len(digits)]
        if layout == "slots":
            # Any order, so that the net reads shapes and not places.
            slots = rng.sample(CORNERS, len(digits))
        height = rng.uniform(0.14, min(0.29, down - 0.02))
        return [(0.5 + (x - 1) * across, 0.5 + (y - 1) * down) for x, y in slots], height
    height, spacing = rng.uniform(0.13, 0.3), rng.uniform(1.05, 1.5)
    per_row = rng.choice([3, 4, 5]) if layout == "packed" else rng.choice([4, 5, 6, 7])
    rows = math.ceil(len(digits) / per_row)
    height = min(height, 0.9 / (min(per_row, len(digits)) * aspect * spacing), 0.68 / rows)
    step, leading = height * aspect * spacing, height * rng.uniform(1.15, 1.35)
    inset, lift = rng.uniform(0.04, 0.1), rng.choice([0, 0, 0, rng.uniform(-1, 1)]) * (0.42 - rows * leading / 2)
    places = []
    for index in range(len(digits)):
        row, column = divmod(index, per_row)
        if layout == "packed":
            places.append((inset + (column + 0.5) * step, inset + (row + 0.5) * leading))
        else:
            length = min(per_row, len(digits) - row * per_row)
            places.append((0.5 + (column - (length - 1) / 2) * step, 0.5 + lift + (row - (rows - 1) / 2) * leading))
    return places, height


def link(canvas: Canvas, start: Point, clearance: float, tone: float) -> None:
    """One of a chain's arrows, which ends at `start` or passes through it."""
    rng = canvas.rng
    angle = rng.choice([rng.uniform(0, math.tau), rng.randrange(4) * math.tau / 4])

    def at(along: float, aside: float = 0) -> Point:
        dx, dy = math.cos(angle), math.sin(angle)
        return start[0] + along * dx - aside * dy, start[1] + along * dy + aside * dx

    canvas.line(at(clearance), at(1.6), rng.uniform(0.02, 0.05), tone, rng.choice([0, 0, 0.14]))
    if clearance > 0 and rng.random() < 0.5:
        canvas.triangle([at(clearance), at(clearance + 0.2, 0.08), at(clearance + 0.2, -0.08)], tone)


def write_marks(canvas: Canvas, face: Face, ground: float, pen: float) -> tuple[list[Mark], float]:
    rng = canvas.rng
    digits = rng.sample(range(1, 10), rng.choices(range(1, 10), [14, 22, 20, 15, 11, 7, 5, 3, 3])[0])
    places, height = lay_out(rng, digits, face)
    tone = between(rng, ground, pen, 0.22, 1)
    is_spread = all(math.dist(a, b) > 0.235 for a in places for b in places if a is not b)
    highlighted = rng.choice([0, 0, 0, 0.3, 0.6]) if is_spread else 0
    is_mixed = rng.random() < 0.15
    if highlighted and rng.random() < 0.4:
        link(canvas, rng.choice(places), 0.15, between(rng, ground, pen, 0.4, 0.9))
    for digit, (x, y) in zip(digits, places, strict=True):
        own = between(rng, ground, pen, 0.35, 1) if is_mixed else tone
        if rng.random() < highlighted:
            radius, style = max(height * 0.62, rng.uniform(0.12, 0.16)), rng.random()
            back = between(rng, ground, pen, 0.1, 0.55) if style < 0.45 else between(rng, ground, pen, 0.45, 1)
            own = between(rng, back, pen, 0.6, 1.1) if style < 0.45 else ground
            if style > 0.85:
                canvas.disc(x, y, radius, ground, back)
                own = back
            elif rng.random() < 0.75:
                if style > 0.45 and rng.random() < 0.3:
                    for flip in (-radius, radius):
                        canvas.line((x - radius, y - flip), (x + radius, y + flip), 0.03, back)
                canvas.disc(x, y, radius, back)
            else:
                canvas.box(x - radius, y - radius, x + radius, y + radius, back, rng.choice([0, 0.04]))
        canvas.glyph(face[digit], (x, y), height, own, rng.uniform(0.92, 1.05))
        if highlighted and rng.random() < 0.04:
            canvas.line((x - 0.11, y + 0.11), (x + 0.11, y - 0.11), 0.02, between(rng, ground, pen, 0.5, 0.9))
    return [Mark(digit, *canvas.seen_at(*place)) for digit, place in zip(digits, places, strict=True)], height


def write_digit(canvas: Canvas, face: Face, digit: int, ground: float, pen: float) -> None:
    rng = canvas.rng
    tone, halo, style = between(rng, ground, pen, 0.3, 1.1), None, rng.random()
    if style < 0.12:
        back, inset = between(rng, ground, pen, 0.1, 0.9), rng.uniform(0.03, 0.13)
        canvas.box(inset, inset, 1 - inset, 1 - inset, back, rng.choice([0.1, 0.2, 0.5 - inset, 0.5 - inset]))
        tone = pen if abs(back - pen) > abs(back - ground) else ground
    elif style < 0.19:
        halo = between(rng, ground, tone, -1.5, 0.5)
    elif style < 0.22:
        tone, halo = between(rng, ground, pen, -0.4, 0.1), between(rng, ground, pen, 0.4, 1)
    elif style < 0.27 and 60 < ground < 215:
        # A highlight in the opposite shade, with a glow.
        tone = 255 if pen < ground else 0
        for radius in (0.45, 0.38, 0.3):
            canvas.disc(0.5, 0.5, radius, ground + (tone - ground) * (0.5 - radius) * style * 10)
    middle = (rng.gauss(0.5, 0.02), rng.gauss(0.5, 0.035))
    canvas.glyph(face[digit], middle, rng.triangular(0.36, 0.82, 0.52), tone, rng.uniform(0.85, 1.15), halo)


def clutter(canvas: Canvas, ground: float, pen: float) -> None:
    """What apps draw over a cell and a reader must pass over: cursors, badges, the arrows of a chain."""
    rng = canvas.rng
    tone, chance = between(rng, ground, pen, 0.3, 1), rng.random()
    if chance < 0.06:
        canvas.frame(rng.uniform(-0.03, 0.05), rng.uniform(0.03, 0.09), tone, rng.choice([0, 0.1]))
    elif chance < 0.13:
        link(canvas, (rng.uniform(0.1, 0.9), rng.uniform(0.1, 0.9)), -1.6, tone)
    elif chance < 0.17:
        x, y, size = rng.choice([0.1, 0.9]), rng.choice([0.1, 0.9, 0.9]), rng.uniform(0.04, 0.075)
        if rng.random() < 0.3:
            canvas.disc(x, y, size, tone)
        else:
            diamond = [(x - size, y), (x, y - size), (x + size, y), (x, y + size)]
            square = [(x - size, y - size), (x + size, y - size), (x + size, y + size), (x - size, y + size)]
            canvas.triangle(rng.choice([diamond, diamond[:3], square]), tone)


def render(rng: Random, fonts: Fonts, share_of_marks: float) -> Sample:
    is_dark = rng.random() < 0.35
    ground = rng.triangular(0, 130, 30) if is_dark else rng.triangular(140, 255, 255)
    pen = rng.uniform(ground + 90, 255) if is_dark else rng.triangular(0, ground - 90, 0)
    is_script = rng.random() < 0.06
    face = fonts.any_script(rng) if is_script else fonts.any_typeset(rng)
    canvas = Canvas(rng, ground, rng.choice([0.01, 0.02, 0.035]))
    rule(canvas, ground, pen)
    drawing = variants.maybe(canvas, face, ground, pen) if share_of_marks < 0.5 else Drawing.NONE
    pixels, marks, content = round(rng.triangular(24, 110, 55)), list[Mark](), EMPTY
    if rng.random() < share_of_marks:
        content = MARKS
        marks, height = write_marks(canvas, face, ground, pen)
        pixels = max(pixels, round(rng.uniform(5.5, 8) / height))
    elif rng.random() < 0.8 and share_of_marks < 0.5:
        content = rng.randint(1, 9)
        write_digit(canvas, face, content, ground, pen)
    clutter(canvas, ground, pen)
    contrast, is_textured = abs(pen - ground), rng.random() < 0.15
    gray = canvas.finish(
        pixels,
        blur=rng.uniform(0.004, 0.012) if rng.random() < 0.15 else 0,
        grain=contrast * rng.uniform(0, 0.025) * is_textured,
        shadow=contrast * rng.uniform(0, 0.06) * is_textured,
        quality=rng.randint(45, 92) if rng.random() < 0.35 else None,
    )
    return Sample(ink(gray, contrast), content, None if is_script else False, drawing, marks)
