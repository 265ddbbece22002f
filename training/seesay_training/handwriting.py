"""Computes the vectors that tell handwriting from print: python -m seesay_training.handwriting"""

from seesay_engine.models.encoder.encode import encode_texts
from seesay_engine.models.loaded import Models
from seesay_engine.models.weights import save_weights
from seesay_engine.reading.handwriting import VECTORS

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
