"""How many questions are answered rightly, and how many with no hedge.

    python -m benchmarks.answers_daily [LABELS] [--only NAME ...] [--without-model]

LABELS is the daily set's unless another is named, such as one of questions about long documents.
An answer is right if what is spoken matches its pattern, after the right page if one is given.
That lets pass a hedged short answer that is wrong, where the line quoted with it is right. An
answer with no hedge must match before any quotation.
"""

import argparse
import os
from collections import Counter
from pathlib import Path

from benchmarks.answers_sets import Asked, labelled, with_scenes
from rig.answers_model import answers_store
from seesay_engine.errors import ModelMissingError
from seesay_engine.facts.answer import Answer, Outline, Quotation
from seesay_engine.facts.fact import Fact
from seesay_engine.jobs.questions.conversation import Conversation
from seesay_engine.models.loaded import Models
from seesay_engine.telling.sentences import tell


def _verdict(asked: Asked, facts: list[Fact]) -> str:
    answer = Answer.of(facts)
    if answer.answer is None:
        return "declined"
    quoted = [fact for fact in facts if isinstance(fact, Quotation)]
    judged = facts
    if asked.pages:
        judged = [
            fact for fact in quoted[: None if answer.hedged else 1] if fact.page in asked.pages
        ]
    elif not (answer.hedged or isinstance(facts[0], Outline)):
        judged = [fact for fact in facts if fact not in quoted]
    right = asked.is_right(" ".join(map(tell, judged)))
    return f"{'hedged' if answer.hedged else 'plain'} and {'right' if right else 'WRONG'}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", nargs="?", type=Path)
    parser.add_argument("--only", nargs="*", default=[""], help="starts of the files' names")
    parser.add_argument("--without-model", action="store_true")
    options = parser.parse_args()
    labels = options.labels or Path(os.environ["SEESAY_TEST_DATA"]) / "daily" / "labels.jsonl"
    questions = [
        each for each in labelled(labels) if each.path.name.startswith(tuple(options.only))
    ]
    models = Models() if options.without_model else Models(answers_store())
    counts = Counter[str]()
    for asked, scene, pages in with_scenes(models, questions):
        try:
            facts = list(Conversation(scene, pages=pages).ask(asked.question))
        except ModelMissingError:
            facts = []
        verdict = _verdict(asked, facts) + ("" if asked.answerable else ", with no answer known")
        counts[verdict] += 1
        spoken = " ".join(map(tell, facts))
        print(f"{verdict}: {asked.path.name}: {asked.question} {spoken}", flush=True)
    for verdict, count in sorted(counts.items()):
        print(f"{verdict}: {count} of {len(questions)}")


if __name__ == "__main__":
    main()
