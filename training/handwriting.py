"""Digits as a pen would write them: the usual ways to form each, shaken."""

import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw

# A form is strokes parted by `|`. A stroke is points `xy` on a 10 by 10 grid, y down; one written twice is a corner.
FORMS = {
    1: [
        "50 55 59",
        "50 55 49",
        "23 50 50 55 59",
        "32 50 50 59|29 89",
        "15 60 60 65 69",
        "31 50 50 59|39 79",
        "14 60 60 59|19 99",
    ],
    2: ["12 40 71 73 46 19 19 59 99", "22 50 82 56 29 08 27 59 98", "11 50 72 45 19 19 98", "13 21 60 83 19 19 89"],
    3: ["11 50 72 44 44 75 87 59 18", "10 80 80 34 34 75 87 49 18", "21 60 81 63 34 34 86 68 29", "20 61 34 34 76 29"],
    4: ["30 06 06 96|63 69", "10 15 15 85|70 79", "69 60 60 06 06 96", "20 14 35 74|70 69", "50 16 16 96|64 59"],
    5: [
        "80 20 20 14 14 53 86 68 39 18",
        "20 24 24 64 86 59 18|20 90",
        "80 31 23 65 77 49 18",
        "30 14 14 75 68 19|30 80",
    ],
    6: ["70 32 16 39 78 76 55 16", "60 23 17 49 87 65 36 28", "81 50 22 16 49 87 64 15", "50 24 28 59 77 55 27"],
    7: ["10 90 90 55 39", "10 80 80 64 49|25 85", "12 10 10 80 80 65 59", "11 51 80 80 55 49|24 94", "10 80 80 75 79"],
    8: [
        "71 40 12 44 77 49 17 44 72 71",
        "40 12 44 72 40|44 17 49 87 44",
        "80 40 22 55 67 39 17 45 91",
        "61 30 12 55 87 59 27 54 71 50",
    ],
    9: [
        "71 40 12 24 54 71 71 75 69",
        "81 50 12 34 73 81 81 86 59 18",
        "70 31 13 35 63 80 80 65 49",
        "72 50 22 44 72 72 79",
    ],
}


def curve(points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """A Catmull-Rom spline through the points."""
    p = np.array([points[0], *points, points[-1]])[:, None, :]
    t = np.linspace(0, 1, 5)[None, :, None]
    a, b, c, d = p[:-3], p[1:-2], p[2:-1], p[3:]
    along = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return [(x, y) for x, y in along.reshape(-1, 2).tolist()]


def write(digit: int, rng: Random) -> Image.Image:
    """A mask of the digit, cropped to its ink."""
    width, slant, tilt = rng.uniform(3.2, 5.6), rng.gauss(0.08, 0.14), rng.gauss(-0.04, 0.09)
    shake, waist, pen = rng.uniform(0.15, 0.45), rng.gauss(0, 0.6), rng.randint(3, 6)
    mask = Image.new("L", (120, 100))
    draw = ImageDraw.Draw(mask)
    for stroke in rng.choice(FORMS[digit]).split("|"):
        points: list[tuple[float, float]] = []
        last = ""
        for point in stroke.split():
            if point == last:
                points.append(points[-1])
                continue
            last = point
            x, y = int(point[0]) - 4.5 + rng.gauss(0, shake), int(point[1]) - 4.5 + rng.gauss(0, shake * 0.8)
            y += waist * math.cos(y / 3)
            points.append((60 + x * width - y * 6.5 * slant, 50 + y * 6.5 + x * width * tilt))
        draw.line(curve(points), fill=rng.randint(190, 255), width=pen, joint="curve")
    return mask.crop(mask.getbbox())
