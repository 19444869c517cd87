"""What variants draw on a grid, so that the reader can refuse them."""

from canvas import Canvas
from cells import Drawing
from fonts import Face


def cage(canvas: Canvas, face: Face, ground: float, ink: float) -> None:
    rng = canvas.rng
    near, dash = rng.uniform(0.05, 0.13), rng.choice([0, 0.08, 0.1, 0.13, 0.17])
    tone, width = ground + (ink - ground) * rng.uniform(0.3, 1), rng.uniform(0.01, 0.028)
    closed = [True, True, rng.random() < 0.6, rng.random() < 0.15]
    rng.shuffle(closed)
    left, top = (near if side else -0.25 for side in closed[:2])
    right, bottom = (1 - near if side else 1.25 for side in closed[2:])
    corners = [(left, bottom), (left, top), (right, top), (right, bottom), (left, bottom)]
    for side in range(4):
        if closed[side]:
            canvas.line(corners[side], corners[side + 1], width, tone, dash)
    if closed[0] and closed[1] and rng.random() < 0.9:
        height = rng.uniform(0.12, 0.22)
        total = str(rng.randint(3, 35))
        canvas.box(0.04, 0.04, 0.08 + 0.75 * height * len(total), 0.1 + height, ground)
        for place, digit in enumerate(total):
            canvas.glyph(face[int(digit)], (0.07 + height * (0.35 + 0.72 * place), 0.07 + height / 2), height, ink)


def shape(canvas: Canvas, ground: float, ink: float) -> None:
    rng = canvas.rng
    gray = ground + (ink - ground) * rng.uniform(0.18, 0.45)
    ways = rng.sample([(0.5 + x, 0.5 + y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y], 2)
    kind = rng.choice(["thermometer", "thermometer", "dot", "diagonal", "arrow"])
    if kind == "thermometer":
        width, has_bulb = rng.uniform(0.14, 0.32), rng.random() < 0.25
        canvas.disc(0.5, 0.5, rng.uniform(0.33, 0.42) if has_bulb else width / 2, gray)
        for way in ways[: 1 if has_bulb else 2]:
            canvas.line((0.5, 0.5), way, width, gray)
    elif kind == "dot":
        for x, y in rng.sample([(0, 0.5), (1, 0.5), (0.5, 0), (0.5, 1)], rng.randint(1, 2)):
            canvas.disc(x, y, rng.uniform(0.09, 0.15), rng.choice([ground, ink]), ink)
    elif kind == "diagonal":
        flip = rng.choice([-0.3, 1.3])
        canvas.line((flip, -0.3), (1 - flip, 1.3), rng.uniform(0.015, 0.04), gray, rng.choice([0, 0, 0.15]))
    else:
        canvas.line((0.5, 0.5), ways[0], 0.04, gray)
        canvas.disc(0.5, 0.5, 0.4, ground)
        canvas.frame(0.09, 0.04, gray, 0.4)


def maybe(canvas: Canvas, face: Face, ground: float, ink: float) -> Drawing:
    chance = canvas.rng.random()
    if chance < 0.04:
        cage(canvas, face, ground, ink)
        return Drawing.CAGE
    if chance < 0.07:
        shape(canvas, ground, ink)
        return Drawing.SHAPE
    return Drawing.NONE
