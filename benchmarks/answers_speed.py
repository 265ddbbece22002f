"""Answers beside a plain description and beside the same model in transformers, once warm.

Usage: python -m benchmarks.answers_speed [--cpu-time]
"""

import resource
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.answers_float import float_model
from rig import ROOT
from rig.answers_model import answers_store
from seesay_app.memory import share_one_heap
from seesay_engine.jobs.look import look
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.models.loaded import Models
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene

_QUESTIONS = {
    "rocket": ("What is this?", "Is it night?"),  # warms up, and is not counted
    "cat": ("What animal is this?", "Is the cat asleep?"),
    "coffee": ("What color is the cup?", "Is there a spoon?"),
    "astronaut": ("Is there a flag?", "What is the woman wearing?"),
}
_CLOCK = time.process_time if "--cpu-time" in sys.argv else time.perf_counter


def _timed(work: Callable[[], object]) -> float:
    started = _CLOCK()
    work()
    return _CLOCK() - started


def _scene(models: Models, name: str) -> Scene:
    return Scene(models, load_picture(ROOT / "tests" / "samples" / f"{name}.jpg"))


def _ours(models: Models, name: str) -> list[float]:
    """A description, then a question about a picture not yet described, then a further one."""
    conversation = Conversation(_scene(models, name))
    works = (look(_scene(models, name), "describe"), *map(_asking(conversation), _QUESTIONS[name]))
    return [_timed(partial(list, work)) for work in works]


def _asking(conversation: Conversation) -> Callable[[str], object]:
    def facts(question: str) -> object:
        yield from conversation.ask(question)

    return facts


def _time_to_stop(models: Models, after: float) -> float:
    conversation = Conversation(_scene(models, "cat"))
    thread = threading.Thread(target=list, args=(conversation.ask(None),))
    thread.start()
    time.sleep(after)
    return _timed(lambda: (conversation.stop(), thread.join()))


def main() -> None:
    share_one_heap()
    models = Models(answers_store())
    rows = [_ours(models, name) for name in _QUESTIONS][1:]
    described, first, further = map(median, zip(*rows, strict=True))
    print(f"description {described:.2f} s, first answer {first:.2f} s, further {further:.2f} s")
    print(f"first answer / description: {first / described:.1f} (at most 10)")
    print(f"further / first answer: {further / first:.2f} (at most 0.25)")
    stop = max(_time_to_stop(models, first * share) for share in (0.2, 0.5, 0.9))
    print(f"slowest stop: {stop:.2f} s (at most 0.25)")
    list(Conversation(_scene(models, "coffee")).ask(None))
    list(Conversation(_scene(models, "coffee")).ask("What does it say?"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2
    print(f"peak memory, with More detail and reading: {peak:.2f} GB (under 1.3)")
    theirs = float_model()
    times = [
        _timed(lambda name=name: theirs(_scene(models, name).picture.image)(_QUESTIONS[name][0]))
        for name in list(_QUESTIONS)[:3]
    ]
    print(f"transformers / our first answer: {median(times[1:]) / first:.1f} (at least 3)")


if __name__ == "__main__":
    main()
