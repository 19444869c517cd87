"""A cell as the nets see it. `src/scan/ink.rs` does the same to the cells that it reads."""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

PITCH = 56
MARGIN = 4
SIDE = PITCH + 2 * MARGIN
INSET = 10
# Ink fainter than this share of the board's is not brought up to full strength, so that paper grain stays faint.
FAINT = 0.35

Gray = NDArray[np.uint8]

# What a cell holds, beside the digits 1 to 9.
EMPTY, MARKS, JOTTINGS = 0, 10, 11
CONTENTS = 12


class Drawing(IntEnum):
    """What a variant draws in a cell."""

    NONE = 0
    CAGE = 1
    SHAPE = 2


@dataclass
class Mark:
    """A typeset pencil mark, with its middle in pixels."""

    digit: int
    x: float
    y: float


@dataclass
class Sample:
    ink: NDArray[np.float16]
    content: int
    is_handwritten: bool | None
    drawing: Drawing = Drawing.NONE
    marks: list[Mark] = field(default_factory=list)


def ground_and_contrast(gray: Gray) -> tuple[int, int]:
    """The contrast is negative where the ink is darker than its ground."""
    inner = np.sort(gray[INSET:-INSET, INSET:-INSET], axis=None, kind="stable")
    darkest, ground, lightest = int(inner[5]), int(inner[len(inner) // 2]), int(inner[-6])
    return ground, (lightest if lightest - ground > ground - darkest else darkest) - ground


def ink(gray: Gray, board_contrast: float) -> NDArray[np.float16]:
    """0 for the ground and 1 for the ink, whichever is the darker."""
    ground, contrast = ground_and_contrast(gray)
    scale = max(abs(contrast), FAINT * board_contrast, 4.0) * (1 if contrast > 0 else -1)
    return np.asarray(np.clip((gray.astype(np.float32) - ground) / scale, -1.5, 1.5), np.float16)
