"""The digits of a folder of fonts, as masks."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

# The masks of 0 to 9, all of one height, so that old-style digits keep their place on the line.
Face = list[Image.Image]

SCRIPT = re.compile(
    "breip|bwht|fifthhorseman|humor|kiloji|klee|kristi|rufscript|seto|sjfonts|tomson|yusei", re.IGNORECASE
)
UNFIT = re.compile("hairline|thin|tamil|variable|femke|chorus|initials", re.IGNORECASE)
HELD_OUT = re.compile("karla|oxygen|caladea|manrope", re.IGNORECASE)
# Most apps and newspapers use something close to these.
COMMON = re.compile("roboto|inter|heros|liberation|open-sans|dejavu|lato", re.IGNORECASE)


@dataclass
class Fonts:
    """Faces by family, so that a family of many weights does not crowd out the others."""

    typeset: list[list[Face]]
    script: list[list[Face]]

    def any_typeset(self, rng: Random) -> Face:
        return rng.choice(rng.choice(self.typeset))

    def any_script(self, rng: Random) -> Face:
        return rng.choice(rng.choice(self.script))


def face(path: Path) -> Face | None:
    font = ImageFont.truetype(path, 72)
    masks = []
    for digit in "0123456789":
        mask = Image.new("L", (140, 160))
        ImageDraw.Draw(mask).text((30, 110), digit, fill=255, font=font, anchor="ls")
        masks.append(mask)
    boxes = [box for mask in masks if (box := mask.getbbox())]
    if len(boxes) < 10 or masks[1].tobytes() == masks[2].tobytes():
        return None
    top, bottom = min(box[1] for box in boxes), max(box[3] for box in boxes)
    return [mask.crop((box[0], top, box[2], bottom)) for mask, box in zip(masks, boxes, strict=True)]


def load(folder: Path) -> tuple[Fonts, Fonts]:
    """The fonts to train on, and those that are held out."""
    families: dict[str, list[Face]] = defaultdict(list)
    for path in sorted(folder.rglob("*.[ot]tf")):
        name = f"{path.parent.name}/{path.stem}"
        if not UNFIT.search(name) and (digits := face(path)):
            family = f"{path.parent.name}/{path.stem.split('-')[0]}"
            is_slanted = re.search("italic|oblique", name, re.IGNORECASE)
            families[family] += [digits] * (1 if is_slanted else 4)
    script = [faces for name, faces in families.items() if SCRIPT.search(name)]
    held_out = [faces for name, faces in families.items() if HELD_OUT.search(name)]
    typeset = [
        faces
        for name, faces in families.items()
        if not SCRIPT.search(name) and not HELD_OUT.search(name)
        for _ in range(2 if COMMON.search(name) else 1)
    ]
    if not (script and held_out and typeset):
        raise SystemExit(f"{folder} lacks the fonts of font-packages.txt")
    return Fonts(typeset, script), Fonts(held_out, script)
