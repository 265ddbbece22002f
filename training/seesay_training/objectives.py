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
from seesay_training.course import Context, Course, Example
from seesay_training.lexicon import objects_named
from seesay_training.preset import Stage

_SAMPLES = 5
_TEMPERATURE = 0.8  # under 1, so that the samples are near what beam search will say
_BROKEN = 0.3  # CIDEr does not mind a sentence that stops short or repeats itself


def plan_stage(course: Course, stage: Stage) -> tuple[int, Callable[[int], Tensor]]:
    """The number of steps, and the loss at each. A self-critical epoch takes each picture once."""
    shop, critical = course.shop, stage.objective == "self-critical"
    every = course.text_only and not stage.pictures_only
    examples = [
        Example("train", index, caption)
        for index, row in enumerate(shop.all_training_rows if every else shop.rows("train"))
        for caption, words in enumerate(row.sentences)
        if (caption == 0 if critical else shop.data.shortest <= len(words) <= shop.data.longest)
    ]
    if not examples:
        raise SeesayError("No caption has a length between data.shortest and data.longest.")
    lengths = list(map(course.length, examples))
    plan = batches(lengths, stage.batch, stage.epochs, course.preset.seed, exact=course.exact)
    loss_of = _SelfCritical(course, stage) if critical else _CrossEntropy(course)

    def loss_at(step: int) -> Tensor:
        own, weight = course.team.share(plan[step])
        loss, words = loss_of([examples[index] for index in own], step)
        return loss * weight / course.team.total(words if weight else 0)

    return len(plan), loss_at


def _surprise(logits: Tensor, targets: Tensor) -> Tensor:
    flat = functional.cross_entropy(
        logits.flatten(0, 1).float(), targets.flatten(), reduction="none"
    )
    return flat.view_as(targets)


def _words_in(sentences: Sequence[Sequence[int]]) -> int:
    return sum(len(ids) + 1 for ids in sentences)


class _CrossEntropy:
    def __init__(self, course: Course) -> None:
        self._course = course

    def __call__(self, examples: Sequence[Example], step: int) -> tuple[Tensor, int]:
        course = self._course
        sentences = [course.shop.vocabulary.encode(course.words(each)) for each in examples]
        inputs, targets = inputs_and_targets(sentences, course.team.device)
        logits, further = course.follow(course.look(examples, step, imitating=True), inputs)
        losses = (_surprise(logits, targets) + further) * (targets != IGNORED)
        return losses.sum(), _words_in(sentences)


class _SelfCritical:
    """Pushes each sampled caption by how far it beats the others of its picture."""

    def __init__(self, course: Course, stage: Stage) -> None:
        self._course, self._stage = course, stage
        # Counting the end as a word takes away the profit in stopping mid-phrase.
        self._corpus = [
            [[*course.shop.vocabulary.encode(words), END] for words in row.sentences]
            for row in course.shop.all_training_rows
        ]
        self._cider = Cider(self._corpus, course.team.device)
        self._objects = [
            set().union(*map(objects_named, row.sentences)) for row in course.shop.all_training_rows
        ]
        # The gradient must be that of the model that sampled. The rest stays in training mode,
        # since cuDNN has no backward pass for a recurrent layer outside it.
        self._dropouts = [
            part for part in course.model.modules() if isinstance(part, torch.nn.Dropout)
        ]

    def __call__(self, examples: Sequence[Example], step: int) -> tuple[Tensor, int]:
        course = self._course
        for dropout in self._dropouts:
            dropout.eval()
        seen = course.look(examples, step, imitating=False)
        context = [part.repeat_interleave(_SAMPLES, 0) for part in seen]
        sentences = self._sample(context)
        rewards = self._rewards(examples, sentences)
        advantage = (rewards - rewards.mean(1, keepdim=True)).flatten()
        inputs, targets = inputs_and_targets(sentences, course.team.device)
        logits, _ = course.follow(context, inputs)
        loss, words = (_surprise(logits, targets).sum(1) * advantage).sum(), _words_in(sentences)
        if self._stage.imitation:
            imitated, count = self._imitated(examples, step)
            loss = loss + self._stage.imitation * imitated * words / count
        return loss, words

    def _imitated(self, examples: Sequence[Example], step: int) -> tuple[Tensor, int]:
        """This keeps the model a fair judge of people's captions, which the editor needs."""
        for dropout in self._dropouts:
            dropout.train()
        course = self._course
        every = [
            each._replace(caption=caption)
            for each in examples
            for caption, ids in enumerate(self._corpus[each.row])
            if caption == 0 or (len(ids) <= course.shop.data.longest and not course.exact)
        ]
        return _CrossEntropy(course)(every, step)

    def _rewards(self, examples: Sequence[Example], samples: list[list[int]]) -> Tensor:
        ended = [[*ids, END] for ids in samples]
        scores = self._cider.scores(
            [ended[at : at + _SAMPLES] for at in range(0, len(ended), _SAMPLES)],
            [self._corpus[each.row] for each in examples],
        )
        costs = []
        for index, ids in enumerate(samples):
            words = self._course.shop.vocabulary.decode(ids)
            wrong = objects_named(words) - self._objects[examples[index // _SAMPLES].row]
            broken = UNKNOWN in ids or dangles(words) or repeats(words)
            costs.append(_BROKEN * broken + self._stage.wrong_object * len(wrong))
        return scores - torch.tensor(costs).to(scores).view_as(scores)

    @torch.no_grad()
    def _sample(self, context: Context) -> list[list[int]]:
        course = self._course
        words = torch.full((len(context[0]),), START, device=course.team.device)
        state, written = course.start(len(words)), []
        # Finished rows go on too: finding them at each step would make a GPU wait.
        for _ in range(course.shop.data.longest):
            scores, state = course.step(context, words, state)
            # Much quicker on a CPU than torch.multinomial.
            below = (scores.float() / _TEMPERATURE).softmax(1).cumsum(1)
            words = torch.searchsorted(below, torch.rand_like(below[:, :1]) * below[:, -1:])[:, 0]
            written.append(words)
        # Weights cast without gradients must not be reused by the pass that needs them.
        torch.clear_autocast_cache()
        return [ids[: [*ids, END].index(END)] for ids in torch.stack(written, 1).tolist()]
