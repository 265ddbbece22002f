"""A small U-shaped network that labels every fourth pixel, and a classifier of icons."""

import torch
from torch import Tensor, nn
from torch.nn import functional


def _layer(before: int, after: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(before, after, 3, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.body = nn.Sequential(_layer(width, width), _layer(width, width))

    def forward(self, features: Tensor) -> Tensor:
        return torch.add(features, self.body(features))


class Mapper(nn.Module):
    """`widths` are those at strides of 2, 4, 8 and so on."""

    def __init__(self, widths: tuple[int, ...], outputs: int) -> None:
        super().__init__()
        stem, first, *rest = widths
        pairs = list(zip([first, *rest], rest, strict=False))
        start = nn.Sequential(_layer(3, stem, 2), _layer(stem, first, 2), _layer(first, first))
        self.down = nn.ModuleList(
            [start, *(nn.Sequential(_layer(a, b, 2), _Residual(b)) for a, b in pairs)]
        )
        self.narrow = nn.ModuleList(nn.Conv2d(b, a, 1) for a, b in pairs[::-1])
        self.up = nn.ModuleList(_layer(a, a) for a, _ in pairs[::-1])
        self.head = nn.Conv2d(first, outputs, 1)
        nn.init.constant_(self.head.bias[:1], 3)  # type: ignore[index]  # most of a screen is bare

    def forward(self, pixels: Tensor) -> Tensor:  # (batch, 3, height, width), from 0 to 255
        features, levels = pixels / 64 - 2, []
        for stage in self.down:
            levels.append(features := stage(features))
        for narrow, up, level in zip(self.narrow, self.up, levels[-2::-1], strict=True):
            features = up(level + functional.interpolate(narrow(features), scale_factor=2))
        maps: Tensor = self.head(features)  # (batch, outputs, height / 4, width / 4)
        return maps


class Namer(nn.Module):
    def __init__(self, names: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            *(_layer(3, 24), _layer(24, 48, 2), _layer(48, 48), _layer(48, 64, 2), _Residual(64)),
            *(_layer(64, 96, 2), nn.Flatten(), nn.Dropout(0.3), nn.Linear(96 * 16, names)),
        )

    def forward(self, pixels: Tensor) -> Tensor:  # (batch, 3, 32, 32)
        centred = pixels - pixels.mean((2, 3), keepdim=True)
        logits: Tensor = self.body(centred / (centred.abs().mean((1, 2, 3), keepdim=True) + 4))
        return logits
