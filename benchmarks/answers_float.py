"""The VQA accuracy of the same model in transformers, in float32, with no checks.

Usage: python -m benchmarks.answers_float
"""

from collections.abc import Callable
from statistics import mean

from PIL import Image

from benchmarks.answers_accuracy import rows_of, vqa_accuracy
from seesay_engine.cores import default_threads
from seesay_engine.models.answers.package import REPOSITORY
from seesay_engine.models.loaded import Models
from seesay_engine.scene.second_look import BRIEFLY


def float_model() -> Callable[[Image.Image], Callable[[str], str]]:
    """Give it a picture, and then questions. It too looks once, at one tile of 512 pixels."""
    import torch
    import transformers

    torch.set_num_threads(default_threads())
    torch.set_grad_enabled(False)
    processor = transformers.AutoProcessor.from_pretrained(REPOSITORY, do_image_splitting=False)
    model = transformers.AutoModelForImageTextToText.from_pretrained(REPOSITORY, dtype="float32")
    tokeniser = processor.tokenizer
    ends = tokeniser.convert_tokens_to_ids([".", "<end_of_utterance>"])

    def look(image: Image.Image) -> Callable[[str], str]:
        inputs = processor(text="<|im_start|>User:<image>", images=[image], return_tensors="pt")
        cache = model(**inputs, use_cache=True, logits_to_keep=1).cache
        seen = cache.get_seq_length()

        def ask(question: str) -> str:
            ids = tokeniser.encode(f"{question}{BRIEFLY}<end_of_utterance>\nAssistant:")
            said: list[int] = []
            while ids[0] not in ends and len(said) < 12:
                step = model(input_ids=torch.tensor([ids]), cache=cache, logits_to_keep=1)
                ids = [int(step.logits.argmax())]
                said += ids
            cache.crop(seen - cache.get_seq_length())
            return str(tokeniser.decode(said, skip_special_tokens=True)).strip(" .")

        return ask

    return look


def main() -> None:
    look, scores = float_model(), []
    for scene, row in rows_of(Models(), "vqav2", tune=False):
        ask = look(scene.picture.image)
        scores += [vqa_accuracy(ask(one["question"]), one["answers"]) for one in row["questions"]]
        print(f"{mean(scores):.1%} of {len(scores)}", flush=True)


if __name__ == "__main__":
    main()
