"""Computes the vectors that tell handwriting from print: python -m training.handwriting"""

from engine.encoding.encode import encode_texts
from engine.models import Models
from engine.reading.handwriting import VECTORS
from engine.store.weights import save_weights

PROMPTS = {
    "hand": ["handwriting", "a handwritten note", "cursive handwriting in pen on paper"],
    "print": [
        "printed text",
        "a screenshot of typed text",
        "a printed label",
        "a sign with text",
        "blurry printed text",
        "text in a foreign alphabet",
    ],
    "arabic": ["printed Arabic text", "a line of Arabic script"],
}


def main() -> None:
    models = Models()
    means = {name: encode_texts(models, texts).mean(axis=0) for name, texts in PROMPTS.items()}
    save_weights(VECTORS, {"prompts": PROMPTS}, **means)


if __name__ == "__main__":
    main()
