"""The residual deep GRU: stacked GRU layers, each with a shortcut around it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional


@dataclass(frozen=True)
class Sizes:
    words: int
    picture: int = 768
    embedding: int = 256
    width: int = 384
    layers: int = 3
    residual: bool = True
    dropout: float = 0.1


class ResidualGru(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.sizes = sizes
        self.register_buffer("mean", torch.zeros(sizes.picture))
        self.register_buffer("spread", torch.ones(sizes.picture))
        self.picture = nn.Linear(sizes.picture, sizes.width)
        self.embedding = nn.Embedding(sizes.words, sizes.embedding)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.widen = nn.Linear(sizes.embedding, sizes.width, bias=False)
        self.norms = nn.ModuleList(nn.LayerNorm(sizes.width) for _ in range(sizes.layers))
        self.grus = nn.ModuleList(
            nn.GRU(sizes.width, sizes.width, batch_first=True) for _ in range(sizes.layers)
        )
        self.narrow = nn.Sequential(
            nn.LayerNorm(sizes.width), nn.Linear(sizes.width, sizes.embedding)
        )
        self.bias = nn.Parameter(torch.zeros(sizes.words))
        self.drop = nn.Dropout(sizes.dropout)

    def see(self, vectors: Tensor) -> Tensor:
        """(batch, picture) to (batch, width)."""
        seen: Tensor = self.picture(self.drop((vectors - self.mean) / self.spread))
        return seen

    def _embed(self, words: Tensor) -> Tensor:
        # The table is shared with the output, which wants much smaller values.
        embedded: Tensor = self.widen(self.embedding(words) * self.sizes.embedding**0.5)
        return embedded

    def _logits(self, hidden: Tensor) -> Tensor:
        return functional.linear(self.narrow(hidden), self.embedding.weight, self.bias)

    def forward(self, seen: Tensor, words: Tensor) -> Tensor:
        """(batch, width) and (batch, time) to logits (batch, time, words)."""
        x = self._embed(words) + seen.unsqueeze(1)
        for norm, gru in zip(self.norms, self.grus, strict=True):
            h = self.drop(gru(norm(x))[0])
            x = x + h if self.sizes.residual else h
        return self._logits(x)

    def step(self, seen: Tensor, words: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """One word: (batch,) and (batch, layers, width) to log probabilities and the next state.

        The gates are spelt out so that they export as matrix products, which can be quantised.
        """
        x = self._embed(words) + seen
        states = []
        for layer, (norm, gru) in enumerate(zip(self.norms, self.grus, strict=True)):
            w_x, w_h, b_x, b_h = gru.parameters()
            h = state[:, layer]
            x_r, x_z, x_u = functional.linear(norm(x), w_x, b_x).split(self.sizes.width, 1)
            h_r, h_z, h_u = functional.linear(h, w_h, b_h).split(self.sizes.width, 1)
            reset, keep = torch.sigmoid(x_r + h_r), torch.sigmoid(x_z + h_z)
            h = (1 - keep) * torch.tanh(x_u + reset * h_u) + keep * h
            states.append(h)
            x = x + h if self.sizes.residual else h
        return self._logits(x).log_softmax(1), torch.stack(states, 1)
