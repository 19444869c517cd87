"""The cells of labelled photos. Only rows whose `use` is `train` are ever opened."""

import csv
import json
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image

from cells import EMPTY, JOTTINGS, PITCH, SIDE, Sample, ground_and_contrast, ink

# With fewer cells read as labelled, the grid was found in the wrong place or the wrong way up.
AGREEMENT = 68


def straightened(binary: Path, photo: Path, digits: str) -> tuple[Image.Image, str] | None:
    """The grid alone, and the givens that the reader sees in it."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "board.png")
        done = subprocess.run(
            [binary, "scan", "--json", "--straightened", file, photo], capture_output=True, check=False
        )
        scan = json.loads(done.stdout)
        read = scan.get("digits", "").replace(".", "0")
        if sum(a == b for a, b in zip(read, digits, strict=False)) < AGREEMENT:
            return None
        return Image.open(file).convert("L"), scan["givens"].replace(".", "0")


def load(folder: Path, binary: Path) -> list[Sample]:
    with open(folder / "labels.tsv", encoding="utf-8") as table:
        rows = [row for row in csv.DictReader(table, delimiter="\t") if row["use"] == "train"]
    samples = []
    for row in rows:
        found = straightened(binary, folder / row["file"], row["digits"])
        if found is None:
            print(f"left out {row['file']}")
            continue
        board, seen_as_given = found
        # The labels of a grid that is being solved do not say which digits are printed, so that is model-labelled.
        givens = row["givens"] or seen_as_given
        corners = [(PITCH * x, PITCH * y) for y in range(9) for x in range(9)]
        grays = [np.asarray(board.crop((x, y, x + SIDE, y + SIDE))) for x, y in corners]
        contrast = sorted(abs(ground_and_contrast(gray)[1]) for gray in grays)[-12]
        notes = row["marks"].split(",") if row["marks"] else [""] * 81
        for gray, digit, given, note in zip(grays, row["digits"], givens, notes, strict=True):
            content = int(digit) or (JOTTINGS if note else EMPTY)
            samples.append(Sample(ink(gray, contrast), content, given == "0"))
    return samples
