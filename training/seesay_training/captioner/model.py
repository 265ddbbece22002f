"""The residual deep GRU: stacked GRU layers, each with a shortcut around it."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from seesay_engine.recognisers.caption.gru import USUAL_CIDER
from seesay_training.preset import Gru


def _open_gates(layer: nn.Module) -> None:
    if isinstance(layer, nn.GRU):
        (*_, new), _, (_, keep, _), _ = (each.data.chunk(3) for each in layer.parameters())
        nn.init.orthogonal_(new, gain=1.2)
        keep.fill_(-2)


class ResidualGru(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, sizes: Gru, words: int, picture: int) -> None:
        super().__init__()
        self.sizes = s = sizes
        self.register_buffer("mean", torch.zeros(picture))
        self.register_buffer("spread", torch.ones(picture))
        self.picture = nn.Linear(picture, s.width)
        self.consensus = nn.Parameter(0.3 * torch.randn(s.width)) if s.aim else None
        self.embedding = nn.Embedding(words, s.embedding)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.widen = nn.Linear(s.embedding, s.width, bias=False)
        norm = nn.LayerNorm if s.norm else nn.Identity
        self.norms = nn.ModuleList(norm(s.width) for _ in range(s.layers))
        self.grus = nn.ModuleList(
            nn.GRU(s.width, s.width, batch_first=True) for _ in range(s.layers)
        )
        if s.open_gates:
            self.grus.apply(_open_gates)
        self.narrow = nn.Sequential(nn.LayerNorm(s.width), nn.Linear(s.width, s.embedding))
        self.bias = nn.Parameter(torch.zeros(words))
        self.drop = nn.Dropout(s.dropout)

    def see(self, vectors: Tensor, cider: Tensor) -> Tensor:
        """(batch, picture) and (batch,) to (batch, width).

        In training, `cider` says how well the caption agrees with the picture's other captions.
        Asking for a high one later brings out what most people would say.
        """
        seen: Tensor = self.picture(self.drop((vectors - self.mean) / self.spread))
        if self.consensus is not None:
            seen = seen + (cider.sqrt() - USUAL_CIDER**0.5).unsqueeze(1) / 0.4 * self.consensus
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
