"""SmolVLM-256M in int8 on onnxruntime, built and run as Seesay's own model for questions is."""

from collections.abc import Callable
from pathlib import Path
from shutil import copyfile

from PIL import Image

from seesay_engine.home import cache_folder
from seesay_engine.models.answers import package
from seesay_engine.models.answers.reply import Stop
from seesay_engine.models.store.store import Store

RIVAL = "HuggingFaceTB/SmolVLM-256M-Instruct"
PROMPT = "Describe this image in one short sentence."
LONGEST = 40


def _store() -> Store:
    return Store(cache_folder() / "smolvlm-256m")


def build() -> None:
    store = _store()
    if store.is_current(package.ANSWERS):
        return
    from huggingface_hub import hf_hub_download

    from seesay_engine.models.answers import smolvlm

    with store.installing(package.ANSWERS.name, package.ANSWERS.revision) as draft:
        weights = Path(hf_hub_download(RIVAL, "model.safetensors"))
        smolvlm.build(weights, draft / package.TOWER, draft / package.DECODER)
        copyfile(hf_hub_download(RIVAL, package.TOKENISER), draft / package.TOKENISER)


def describer() -> Callable[[Path], str]:
    store = _store()
    from seesay_engine.models.answers.network import Network

    network, stop = Network(store), Stop()

    def describe(path: Path) -> str:
        rows = network.graphs.look(Image.open(path).convert("RGB"), stop)
        return network.reply(network.remember(rows, stop), PROMPT, "", LONGEST, stop).text

    return describe


if __name__ == "__main__":
    build()
