"""ATD-Net (Yuan et al.): a two-LSTM captioner that also attends to a noisy raw caption."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from seesay_training import preset
from seesay_training.data.bottom_up import REGIONS


class Seen(NamedTuple):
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
        self.hidden_size = width  # as PyTorch's recurrent layers name it
        self.gates = nn.Linear(inputs + width, 4 * width)

    def forward(self, inputs: list[Tensor], h: Tensor, c: Tensor) -> tuple[Tensor, Tensor]:
        enter, forget, new, show = self.gates(torch.cat([*inputs, h], 1)).split(self.hidden_size, 1)
        c = torch.sigmoid(forget + 1) * c + torch.sigmoid(enter) * torch.tanh(new)
        return torch.sigmoid(show) * torch.tanh(c), c


class Components(nn.Module):
    """The principal components of each region, about the mean of its own place in the grid."""

    centres: Tensor
    axes: Tensor

    def __init__(self, picture: int, count: int) -> None:
        super().__init__()
        self.register_buffer("centres", torch.zeros(REGIONS, picture))
        self.register_buffer("axes", torch.zeros(picture, count))

    def fit(self, regions: Tensor) -> None:
        self.centres = regions.mean(0)
        centred = (regions - self.centres).flatten(0, 1)
        variances, axes = torch.linalg.eigh(centred.T @ centred / len(centred))
        count = self.axes.shape[1]
        self.axes = (axes / variances.clamp(min=1e-6).sqrt())[:, -count:].contiguous()

    def forward(self, regions: Tensor) -> Tensor:
        return (regions - self.centres) @ self.axes


class AtdNet(nn.Module):
    mean: Tensor
    spread: Tensor

    def __init__(self, sizes: preset.AtdNet, words: int, picture: int) -> None:
        super().__init__()
        self.sizes = s = sizes
        self.register_buffer("mean", torch.zeros(picture))
        self.register_buffer("spread", torch.ones(picture))
        self.whole = nn.Linear(picture, s.region)
        size = s.components or picture
        self.region = nn.Sequential(
            Components(picture, size)
            if s.components
            else nn.LayerNorm(size, elementwise_affine=False),
            nn.Linear(size, s.region),
        )
        self.embedding = nn.Embedding(words, s.embedding)
        nn.init.normal_(self.embedding.weight, std=0.05)
        self._reads = s.reading != "none"
        if self._reads:
            each_way = s.text // (1 + s.bidirectional)
            self.pre_encoder = nn.LSTM(
                s.embedding, each_way, batch_first=True, bidirectional=s.bidirectional
            )
            self.text_attention = _Attention(s.text, s.width, s.attention)
        if s.reading.endswith("lstm"):
            both = s.reading == "bilstm"
            self.text_encoder = nn.LSTM(s.text, s.text, batch_first=True, bidirectional=both)
        self.attention_lstm = _Cell(s.width + s.region + s.embedding, s.width)
        self.visual_attention = _Attention(s.region, s.width, s.attention)
        self.language_lstm = _Cell(s.width + s.text * self._reads + s.region, s.width)
        self.narrow = nn.Sequential(nn.LayerNorm(s.width), nn.Linear(s.width, s.embedding))
        self.bias = nn.Parameter(torch.zeros(words))
        self.trust = nn.Linear(s.width, 1) if s.copying and self._reads else None
        self.drop = nn.Dropout(s.dropout)

    def _embed(self, words: Tensor) -> Tensor:
        embedded: Tensor = self.embedding(words) * self.sizes.embedding**0.5 / 2
        return embedded

    def look(self, vector: Tensor, regions: Tensor, raw: Tensor) -> Seen:
        """Equations 2 to 4. The encoder's pooled vector stands for the mean of the regions."""
        whole = self.whole(self.drop((vector - self.mean) / self.spread))
        regions = self.region(regions)
        text = text_keys = torch.zeros_like(raw).unsqueeze(2).float()
        if self._reads:
            text, _ = self.pre_encoder(self._embed(raw))
            text_keys = self.text_attention.key(text)
        return Seen(whole, regions, self.visual_attention.key(regions), text, text_keys, raw)

    def _read(self, seen: Seen, h1: Tensor) -> tuple[list[Tensor], Tensor]:
        """Equations 5 to 8, or as much of them as the ablation keeps."""
        if not self._reads:
            return [], seen.text[..., 0]
        on_text = self.text_attention(seen.text_keys, h1)
        weighted = seen.text * on_text.unsqueeze(2)
        if self.sizes.reading == "attention":
            return [weighted.sum(1)], on_text
        _, (ends, _) = self.text_encoder(weighted)
        return [ends.mean(0)], on_text

    def advance(self, seen: Seen, embedded: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        """Equations 9 to 12. `state` is (batch, 4, width). Also gives the text attention."""
        h1, c1, h2, c2 = state.unbind(1)
        h1, c1 = self.attention_lstm([h2, seen.whole, embedded], h1, c1)
        read, on_text = self._read(seen, h1)
        on_regions = self.visual_attention(seen.region_keys, h1)
        attended = (on_regions.unsqueeze(1) @ seen.regions).squeeze(1)
        h2, c2 = self.language_lstm([h1, *read, attended], h2, c2)
        return torch.stack([h1, c1, h2, c2], 1), on_text

    def _logits(self, h2: Tensor, on_text: Tensor, raw: Tensor) -> Tensor:
        """Equation 13 over (batch, time), with a bonus for the raw word that is attended to."""
        logits = functional.linear(self.narrow(self.drop(h2)), self.embedding.weight, self.bias)
        if self.trust is None:
            return logits
        bonus = (on_text * (5 + self.trust(h2))).to(logits.dtype)
        return logits.scatter_add(2, raw.unsqueeze(1).expand_as(bonus), bonus)

    def forward(self, seen: Seen, words: Tensor) -> tuple[Tensor, Tensor]:
        """Logits (batch, time, words) and text attention (batch, time, raw length)."""
        state = torch.zeros(len(words), 4, self.sizes.width, device=words.device)
        outputs, attention = [], []
        for embedded in self._embed(words).unbind(1):
            state, on_text = self.advance(seen, embedded, state)
            outputs.append(state[:, 2])
            attention.append(on_text)
        on_text = torch.stack(attention, 1)
        return self._logits(torch.stack(outputs, 1), on_text, seen.raw), on_text

    def step(self, seen: Seen, words: Tensor, state: Tensor) -> tuple[Tensor, Tensor]:
        state, on_text = self.advance(seen, self._embed(words), state)
        logits = self._logits(state[:, 2:3], on_text.unsqueeze(1), seen.raw)
        return logits.squeeze(1).log_softmax(1), state
