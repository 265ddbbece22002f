"""The finder, which maps rows of digits, and the reader, which spells one out."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from seesay_engine.models.displays.rows import SIGNS


def _layer(before: int, after: int, stride: int | tuple[int, int] = 1) -> nn.Sequential:
    conv = nn.Conv2d(before, after, 3, stride, 1, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _along(before: int, after: int, reach: int) -> nn.Sequential:
    conv = nn.Conv2d(before, after, (1, 3), 1, (0, reach), (1, reach), bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _first(after: int) -> nn.Sequential:
    conv = nn.Conv2d(3, after, 4, 2, 1, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


def _nearby(planes: Tensor) -> Tensor:
    coarse = functional.avg_pool2d(functional.avg_pool2d(planes, 4), 3, 1, 1, False, False)
    return functional.interpolate(coarse, scale_factor=4.0, mode="bilinear")


def _contrast(pixels: Tensor) -> Tensor:
    """(B, H, W, 3) bytes to (B, 3, H, W), alike for a dim display and a bright one."""
    light = pixels.permute(0, 3, 1, 2).float() / 255
    detail = light - _nearby(light)
    return detail / (_nearby(detail.abs().mean(1, keepdim=True)) + 0.008)


class Finder(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(_first(16), _layer(16, 32, 2)),
                nn.Sequential(_layer(32, 48, 2), _layer(48, 48)),
                nn.Sequential(_layer(48, 64, 2), _layer(64, 64)),
                nn.Sequential(_layer(64, 96, 2), _layer(96, 64)),
            ]
        )
        self.up = nn.ModuleList([_layer(64, 48), _layer(48, 32), _layer(32, 16)])
        self.maps = nn.Conv2d(16, 4, 1)

    def forward(self, pixels: Tensor) -> Tensor:  # (B, H, W, 3), in multiples of 32
        levels = [_contrast(pixels)]
        for stage in self.down:
            levels.append(stage(levels[-1]))
        planes = levels.pop()
        for stage in self.up:
            planes = stage(functional.interpolate(planes, scale_factor=2.0) + levels.pop())
        maps: Tensor = self.maps(planes)  # (B, 4, H / 4, W / 4)
        return maps


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.look = nn.Sequential(
            *(_first(32), _layer(32, 48, 2), _layer(48, 64, (2, 1))),
            *(_layer(64, 64), _layer(64, 96, (2, 1))),
        )
        self.columns = nn.Sequential(nn.Conv2d(96, 128, (2, 1)), nn.BatchNorm2d(128), nn.ReLU())
        # Whether a segment is lit or a ghost shows only beside the other digits.
        self.along = nn.ModuleList([_along(128, 128, reach) for reach in (2, 5)])
        self.signs = nn.Conv2d(128, len(SIGNS) + 1, 1)

    def forward(self, pixels: Tensor) -> Tensor:  # (B, 32, W, 3)
        columns = self.columns(self.look(_contrast(pixels)))  # (B, 128, 1, W / 4)
        for layer in self.along:
            columns = columns + layer(columns)
        logits = torch.squeeze(self.signs(columns), 2).transpose(1, 2)
        return logits.float().log_softmax(2)  # (B, W / 4, signs), blank first
