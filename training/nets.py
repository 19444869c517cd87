"""The two nets, and the file that `src/scan/net.rs` reads."""

import struct
from pathlib import Path

import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from cells import CONTENTS, Drawing

# The cell net's outputs: the content, the quarter turns, a variant's drawing, and print or handwriting.
HEADS = [CONTENTS, 4, len(Drawing), 2]


def stack(layers: list[tuple[int, int, int, int]], outputs: int) -> nn.Sequential:
    """Each layer is its channels, kernel, stride and padding."""
    modules: list[nn.Module] = []
    inputs = 1
    for channels, kernel, stride, padding in layers:
        modules += [nn.Conv2d(inputs, channels, kernel, stride, padding, bias=False)]
        modules += [nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        inputs = channels
    return nn.Sequential(*modules, nn.Conv2d(inputs, outputs, 1))


def cell_net() -> nn.Sequential:
    """From a cell at half size to what it holds."""
    layers = [(32, 5, 2, 2), (32, 3, 1, 1), (64, 3, 2, 1), (64, 3, 1, 1), (64, 3, 2, 1), (128, 4, 1, 0)]
    return stack(layers, sum(HEADS))


def mark_net() -> nn.Sequential:
    """From a cell to a 16 by 16 map of the mark that is centered at each place, or 0."""
    return stack([(32, 5, 2, 2), (48, 3, 2, 1), (48, 3, 1, 1), (48, 3, 1, 1), (64, 1, 1, 0)], 10)


def save(net: nn.Sequential, file: Path) -> None:
    """For each layer, five 16-bit sizes, then its biases and its weights by row, column, input and output as bfloat16."""
    modules = list(net.eval())
    with open(file, "wb") as out:
        for module, following in zip(modules, [*modules[1:], None], strict=True):
            if not isinstance(module, nn.Conv2d):
                continue
            layer = fuse_conv_bn_eval(module, following) if isinstance(following, nn.BatchNorm2d) else module
            assert layer.bias is not None
            sizes = (layer.in_channels, layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0])
            out.write(struct.pack("<5H", *sizes))
            out.writelines(
                numbers.detach().bfloat16().contiguous().view(torch.int16).numpy().astype("<i2").tobytes()
                for numbers in (layer.bias, layer.weight.permute(2, 3, 1, 0))
            )
