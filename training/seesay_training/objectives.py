"""The two losses that both models learn from: cross-entropy, and self-critical CIDEr-D."""

from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from seesay_engine.errors import SeesayError
from seesay_engine.recognisers.caption.grammar import dangles, repeats
from seesay_engine.recognisers.caption.vocabulary import END, START, UNKNOWN
from seesay_training.batches import IGNORED, batches, inputs_and_targets
from seesay_training.cider import Cider
from seesay_training.preset import Stage
from seesay_training.task import Context, Example, Task

_SAMPLES = 5
_TEMPERATURE = 0.8  # under 1, so that the samples are near what beam search will say
_BROKEN = 0.3  # CIDEr does not mind a sentence that stops short or repeats itself


def plan_stage(task: Task, stage: Stage) -> tuple[int, Callable[[int], Tensor]]:
    """The number of steps, and the loss at each. A self-critical epoch takes each picture once."""
    dataset, critical = task.dataset, stage.objective == "self-critical"
    every = task.text_only and not stage.pictures_only
    examples = [
        Example("train", index, caption)
        for index, row in enumerate(dataset.all_training_rows if every else dataset.rows("train"))
        for caption, words in enumerate(row.sentences)
        if (
            caption == 0
            if critical
            else dataset.data.shortest <= len(words) <= dataset.data.longest
        )
    ]
    if not examples:
        raise SeesayError("No caption has a length between data.shortest and data.longest.")
    lengths = list(map(task.length, examples))
    plan = batches(lengths, stage.batch, stage.epochs, task.preset.seed, exact=task.exact)
    loss_of = _SelfCritical(task) if critical else _CrossEntropy(task)

    def loss_at(step: int) -> Tensor:
        own, weight = task.world.share(plan[step])
        loss, words = loss_of([examples[index] for index in own], step)
        return loss * weight / task.world.total(words if weight else 0)

    return len(plan), loss_at


def _surprise(logits: Tensor, targets: Tensor) -> Tensor:
    flat = functional.cross_entropy(
        logits.flatten(0, 1).float(), targets.flatten(), reduction="none"
    )
    return flat.view_as(targets)


class _CrossEntropy:
    def __init__(self, task: Task) -> None:
        self._task = task

    def __call__(self, examples: Sequence[Example], step: int) -> tuple[Tensor, int]:
        task = self._task
        sentences = [task.dataset.vocabulary.encode(task.words(each)) for each in examples]
        inputs, targets = inputs_and_targets(sentences, task.world.device)
        logits, further = task.follow(task.look(examples, step, imitating=True), inputs)
        real = targets != IGNORED
        return ((_surprise(logits, targets) + further) * real).sum(), int(real.sum())


class _SelfCritical:
    """Pushes each sampled caption by how far it beats the others of its picture."""

    def __init__(self, task: Task) -> None:
        self._task = task
        # Counting the end as a word takes away the profit in stopping mid-phrase.
        self._corpus = [
            [[*task.dataset.vocabulary.encode(words), END] for words in row.sentences]
            for row in task.dataset.all_training_rows
        ]
        self._cider = Cider(self._corpus)
        # The gradient must be that of the model that sampled. The rest stays in training mode,
        # since cuDNN has no backward pass for a recurrent layer outside it.
        self._dropouts = [
            part for part in task.model.modules() if isinstance(part, torch.nn.Dropout)
        ]

    def __call__(self, examples: Sequence[Example], step: int) -> tuple[Tensor, int]:
        task = self._task
        for dropout in self._dropouts:
            dropout.eval()
        seen = task.look(examples, step, imitating=False)
        context = [part.repeat_interleave(_SAMPLES, 0) for part in seen]
        sentences = self._sample(context)
        groups = (sentences[at : at + _SAMPLES] for at in range(0, len(sentences), _SAMPLES))
        rewards = torch.tensor(list(map(self._rewards, examples, groups)))
        advantage = (rewards - rewards.mean(1, keepdim=True)).flatten().to(task.world.device)
        inputs, targets = inputs_and_targets(sentences, task.world.device)
        logits, _ = task.follow(context, inputs)
        return (_surprise(logits, targets).sum(1) * advantage).sum(), int((targets >= 0).sum())

    def _rewards(self, example: Example, samples: list[list[int]]) -> list[float]:
        scores = self._cider.scores(([*ids, END] for ids in samples), self._corpus[example.row])
        words = map(self._task.dataset.vocabulary.decode, samples)
        return [
            score - _BROKEN * (UNKNOWN in ids or dangles(own) or repeats(own))
            for score, ids, own in zip(scores, samples, words, strict=True)
        ]

    @torch.no_grad()
    def _sample(self, context: Context) -> list[list[int]]:
        task = self._task
        sentences: list[list[int]] = [[] for _ in context[0]]
        alive = torch.arange(len(sentences), device=task.world.device)
        words, state = torch.full_like(alive, START), task.start(len(alive))
        for _ in range(task.dataset.data.longest):
            scores, state = task.step([part[alive] for part in context], words, state)
            # Much quicker on a CPU than torch.multinomial.
            below = (scores.float() / _TEMPERATURE).softmax(1).cumsum(1)
            words = torch.searchsorted(below, torch.rand_like(below[:, :1]) * below[:, -1:])[:, 0]
            going = words != END
            alive, words, state = alive[going], words[going], state[going]
            for index, word in zip(alive.tolist(), words.tolist(), strict=True):
                sentences[index].append(word)
            if not len(alive):
                break
        # Weights cast without gradients must not be reused by the pass that needs them.
        torch.clear_autocast_cache()
        return sentences
