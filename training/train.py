"""Trains the nets that read pictures, and writes them to assets/scan/. See docs/scanning.md."""

import argparse
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import fonts
import nets
import paper
import photos
import screen
from cells import EMPTY, JOTTINGS, SIDE, Sample

ROOT = Path(__file__).resolve().parent.parent
UNKNOWN = -100
STRIDE = 4
# `src/scan/cells.rs` takes this bias towards upright out again.
TURNED = 0.15


class CellSet:
    """Cells at half size, with their labels."""

    def __init__(self, samples: Iterable[Sample]) -> None:
        inks, labels = [], []
        for sample in samples:
            full = sample.ink.astype(np.float32)
            inks.append(
                ((full[::2, ::2] + full[1::2, ::2] + full[::2, 1::2] + full[1::2, 1::2]) / 4).astype(np.float16)
            )
            hand = UNKNOWN if sample.is_handwritten is None or sample.content == EMPTY else sample.is_handwritten
            labels.append((sample.content, int(sample.drawing), int(hand)))
        self.inks, self.labels = torch.from_numpy(np.stack(inks))[:, None], torch.tensor(labels)


class MarkSet:
    """Cells with two maps: the mark that must be found at each place, and one that is near enough to be."""

    def __init__(self, samples: list[Sample]) -> None:
        places = (np.arange(SIDE // STRIDE) + 0.5) * STRIDE
        must, may = (np.zeros((len(samples), len(places), len(places)), np.uint8) for _ in range(2))
        for index, sample in enumerate(samples):
            if not sample.marks:
                continue
            digits = np.array([mark.digit for mark in sample.marks])
            distances = np.stack([np.hypot(places[None] - mark.x, places[:, None] - mark.y) for mark in sample.marks])
            may[index] = np.where(distances.min(0) < 1.4 * STRIDE, digits[distances.argmin(0)], 0)
            nearest = distances.reshape(len(digits), -1).argmin(1)
            must[index].flat[nearest] = may[index].flat[nearest] = digits
        self.inks = torch.from_numpy(np.stack([sample.ink for sample in samples]))[:, None]
        self.must, self.may = torch.from_numpy(must)[:, None], torch.from_numpy(may)[:, None]


def run(net: nn.Module, inks: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        scores: Tensor = net(inks.float().contiguous(memory_format=torch.channels_last))
    return scores.float()


def shaken(inks: Tensor, strength: Tensor) -> Tensor:
    """Moved, sheared, scaled, bent and dimmed a little."""
    count = len(inks)
    warp = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([0.06, 0.06, 0.06]) * strength[:, None, None]
    grid = functional.affine_grid(warp, list(inks.shape), align_corners=False)
    bends = 0.04 * torch.randn(count, 2, 4, 4) * strength[:, None, None, None] ** 2
    grid += functional.interpolate(bends, inks.shape[2:], mode="bilinear").permute(0, 2, 3, 1)
    moved = functional.grid_sample(inks.float(), grid, padding_mode="border", align_corners=False)
    return moved * (1 + 0.12 * torch.randn(count, 1, 1, 1))


def cell_loss(net: nn.Module, drawn: CellSet, real: CellSet | None) -> Tensor:
    chosen = torch.randint(len(drawn.inks), (104 if real else 128,))
    inks, labels, strength = drawn.inks[chosen], drawn.labels[chosen], torch.full((len(chosen),), 0.4)
    if real:
        # Handwriting is rare among real cells, and it is what they are for.
        content, _, hand = real.labels.T
        weights = 1.0 + 16 * (hand == 1) - 8 * (content == JOTTINGS)
        chosen = torch.multinomial(weights, 24, replacement=True)
        inks, labels = torch.cat([inks, real.inks[chosen]]), torch.cat([labels, real.labels[chosen]])
        strength = torch.cat([strength, torch.ones(len(chosen))])
    inks = shaken(inks, strength)
    turns = torch.randint(1, 4, (len(inks),)) * (torch.rand(len(inks)) < TURNED)
    for turn in (1, 2, 3):
        inks[turns == turn] = inks[turns == turn].rot90(turn, (2, 3))
    labels[turns > 0] = UNKNOWN
    content, turn_scores, drawing, hand = run(net, inks).flatten(1).split(nets.HEADS, 1)
    return (
        functional.cross_entropy(content, labels[:, 0], label_smoothing=0.002)
        + 0.3 * functional.cross_entropy(turn_scores, turns)
        + 0.5 * functional.cross_entropy(drawing, labels[:, 1])
        + 0.3 * functional.cross_entropy(hand, labels[:, 2])
    )


def mark_loss(net: nn.Module, cells: MarkSet) -> Tensor:
    chosen = torch.randint(len(cells.inks), (32,))
    inks = cells.inks[chosen] * (1 + 0.12 * torch.randn(len(chosen), 1, 1, 1))
    must, may = cells.must[chosen].long(), cells.may[chosen].long()
    chances = run(net, inks).log_softmax(1)
    required = chances.gather(1, must)
    allowed = torch.where(must == may, required, torch.logaddexp(required, chances.gather(1, may)))
    return -(allowed * (1 + (must > 0))).sum() / (4 * len(chosen))


def fit(net: nn.Module, steps: int, loss_of: Callable[[], Tensor]) -> None:
    optimizer = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=steps, pct_start=0.1)
    total = 0.0
    for step in range(1, steps + 1):
        optimizer.zero_grad()
        loss = loss_of()
        loss.backward()
        optimizer.step()
        schedule.step()
        total += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {total / 500:.4f}", flush=True)
            total = 0.0
    net.eval()


def train_cells(options: argparse.Namespace, known: fonts.Fonts, held_out: fonts.Fonts) -> nn.Sequential:
    rng = Random(options.seed)

    def rendered(faces: fonts.Fonts, count: int) -> CellSet:
        return CellSet(paper.render(rng, faces) if i % 2 else screen.render(rng, faces, 0.25) for i in range(count))

    real = CellSet(photos.load(options.pictures, options.binary)) if options.pictures else None
    drawn, test = rendered(known, round(160_000 * options.effort)), rendered(held_out, 3000)
    net = nets.cell_net()
    fit(net, round(12_000 * options.effort), lambda: cell_loss(net, drawn, real))
    with torch.no_grad():
        content = run(net, test.inks).flatten(1).split(nets.HEADS, 1)[0].argmax(1)
    print(f"cells in held-out fonts: {(content == test.labels[:, 0]).float().mean():.2%} right")
    return net


def train_marks(options: argparse.Namespace, known: fonts.Fonts, held_out: fonts.Fonts) -> nn.Sequential:
    rng = Random(options.seed + 1)
    drawn = MarkSet([screen.render(rng, known, 0.93) for _ in range(round(80_000 * options.effort))])
    test = MarkSet([screen.render(rng, held_out, 0.93) for _ in range(1500)])
    net = nets.mark_net()
    fit(net, round(14_000 * options.effort), lambda: mark_loss(net, drawn))
    with torch.no_grad():
        found = run(net, test.inks).softmax(1).amax((2, 3))[:, 1:] > 0.5
    wanted = (test.must == torch.arange(1, 10)[None, :, None, None]).flatten(2).any(2)
    print(f"cells of marks in held-out fonts: {(found == wanted).all(1).float().mean():.2%} right")
    return net


def main() -> None:
    trainers = {"cells": train_cells, "marks": train_marks}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--fonts", type=Path, required=True, help="where the packages of font-packages.txt are unpacked"
    )
    parser.add_argument("--pictures", type=Path, help="a folder of photos with a labels.tsv")
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/sudoku-tutor", help="straightens them")
    parser.add_argument("--out", type=Path, default=ROOT / "assets/scan")
    parser.add_argument("--only", choices=trainers, help="train one net and leave the other")
    parser.add_argument("--effort", type=float, default=1.0, help="scales the number of cells and of steps")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    known, held_out = fonts.load(options.fonts)
    for name in [options.only] if options.only else trainers:
        torch.manual_seed(options.seed)
        nets.save(trainers[name](options, known, held_out), options.out / f"{name}.net")


if __name__ == "__main__":
    main()
