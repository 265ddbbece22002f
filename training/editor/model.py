"""ATD-Net (Yuan et al.): a two-LSTM captioner that also attends to a noisy raw caption."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional


@dataclass(frozen=True)
class Sizes:
    words: int
    picture: int = 768
    embedding: int = 256
    region: int = 256
    attention: int = 128
    text: int = 96
    width: int = 320
    # Not in the paper, whose model spends many epochs just learning to repeat the raw caption.
    copying: bool = True
    dropout: float = 0.2


class Context(NamedTuple):
    """All that does not change from step to step."""

    whole: Tensor  # (batch, region)
    regions: Tensor  # (batch, 36, region)
    region_keys: Tensor  # (batch, 36, attention)
    text: Tensor  # (batch, raw length, text)
    text_keys: Tensor  # (batch, raw length, attention)
    raw: Tensor  # (batch, raw length)


class _Attention(nn.Module):
    """Equations 5 and 11."""

    def __init__(self, items: int, query: int, size: int) -> None:
        super().__init__()
        self.key = nn.Linear(items, size)
        self.query = nn.Linear(query, size, bias=False)
        self.score = nn.Linear(size, 1, bias=False)

    def forward(self, keys: Tensor, query: Tensor) -> Tensor:
        scores: Tensor = self.score(torch.tanh(keys + self.query(query).unsqueeze(1)))
        return scores.squeeze(2).softmax(1)


class _Cell(nn.Module):
    """An LSTM cell as one matrix product, which can be quantised."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.width = width
        self.gates = nn.Linear(inputs + width, 4 * width)

    def forward(self, inputs: list[Tensor], h: Tensor, c: Tensor) -> tuple[Tensor, Tensor]:
        enter, forget, new, show = self.gates(torch.cat([*inputs, h], 1)).split(self.width, 1)
        c = torch.sigmoid(forget + 1) * c + torch.sigmoid(enter) * torch.tanh(new)
        return torch.sigmoid(show) * torch.tanh(c), c


class AtdNet(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.sizes = s = sizes
        self.register_buffer("mean", torch.zeros(s.picture))
        self.register_buffer("spread", torch.ones(s.picture))
        self.whole = nn.Linear(s.picture, s.region)
        self.region = nn.Sequential(
            nn.LayerNorm(s.picture, elementwise_affine=False), nn.Linear(s.picture, s.region)
        )
        self.embedding = nn.Embedding(s.words, s.embedding)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self.pre_encoder = nn.LSTM(s.embedding, s.text, batch_first=True)
        self.text_attention = _Attention(s.text, s.width, s.attention)
        self.both_ways = nn.LSTM(s.text, s.text, batch_first=True, bidirectional=True)
        self.attention_lstm = _Cell(s.width + s.region + s.embedding, s.width)
        self.visual_attention = _Attention(s.region, s.width, s.attention)
        self.language_lstm = _Cell(s.width + s.text + s.region, s.width)
        self.narrow = nn.Sequential(nn.LayerNorm(s.width), nn.Linear(s.width, s.embedding))
        self.bias = nn.Parameter(torch.zeros(s.words))
        self.trust = nn.Linear(s.width, 1)
        self.drop = nn.Dropout(s.dropout)

    def _embed(self, words: Tensor) -> Tensor:
        embedded: Tensor = self.embedding(words) * self.sizes.embedding**0.5 / 2
        return embedded

    def look(self, vector: Tensor, regions: Tensor, raw: Tensor) -> Context:
        """Equations 2 to 4. The encoder's pooled vector stands for the mean of the regions."""
        whole = self.whole(self.drop((vector - self.mean) / self.spread))
        regions = self.region(regions)
        text, _ = self.pre_encoder(self._embed(raw))
        return Context(
            whole,
            regions,
            self.visual_attention.key(regions),
            text,
            self.text_attention.key(text),
            raw,
        )

    def advance(self, context: Context, embedded: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """Equations 5 to 12. `state` is (batch, 4, width). Also gives the text attention."""
        h1, c1, h2, c2 = state.unbind(1)
        h1, c1 = self.attention_lstm([h2, context.whole, embedded], h1, c1)
        on_text = self.text_attention(context.text_keys, h1)
        _, (ends, _) = self.both_ways(context.text * on_text.unsqueeze(2))
        on_regions = self.visual_attention(context.region_keys, h1)
        attended = (on_regions.unsqueeze(1) @ context.regions).squeeze(1)
        h2, c2 = self.language_lstm([h1, ends.mean(0), attended], h2, c2)
        return torch.stack([h1, c1, h2, c2], 1), on_text

    def _logits(self, h2: Tensor, on_text: Tensor, raw: Tensor) -> Tensor:
        """Equation 13 over (batch, time), with a bonus for the raw word that is attended to."""
        logits = functional.linear(self.narrow(self.drop(h2)), self.embedding.weight, self.bias)
        if not self.sizes.copying:
            return logits
        bonus = on_text * (5 + self.trust(h2))
        return logits.scatter_add(2, raw.unsqueeze(1).expand_as(bonus), bonus)

    def forward(self, context: Context, words: Tensor) -> tuple[Tensor, Tensor]:
        """Logits (batch, time, words) and text attention (batch, time, raw length)."""
        state = torch.zeros(len(words), 4, self.sizes.width)
        outputs, attention = [], []
        for embedded in self._embed(words).unbind(1):
            state, on_text = self.advance(context, embedded, state)
            outputs.append(state[:, 2])
            attention.append(on_text)
        on_text = torch.stack(attention, 1)
        return self._logits(torch.stack(outputs, 1), on_text, context.raw), on_text

    def step(self, context: Context, words: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        state, on_text = self.advance(context, self._embed(words), state)
        logits = self._logits(state[:, 2:3], on_text.unsqueeze(1), context.raw)
        return logits.squeeze(1).log_softmax(1), state
