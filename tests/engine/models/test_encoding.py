import numpy as np
import pytest
import torch

from seesay_engine.models.encoder.encode import encode_picture, encode_texts
from seesay_engine.models.encoder.package import CHECKPOINT
from seesay_engine.pictures.files import load_picture
from seesay_engine.scene.scene import Scene

NAMES = ["cat", "coffee", "rocket", "astronaut"]


def test_each_picture_lies_nearest_its_own_name(models, samples):
    pictures = [
        encode_picture(models, load_picture(samples / f"{name}.jpg")).vector for name in NAMES
    ]
    texts = encode_texts(models, [f"A photo: {name.upper()}!" for name in NAMES])
    assert (np.array(pictures) @ texts.T).argmax(1).tolist() == [0, 1, 2, 3]


def test_a_picture_is_encoded_once_into_adaptively_pooled_regions(models, samples):
    picture = load_picture(samples / "cat.jpg")
    scene = Scene(models, picture)
    encoding = scene.encoding
    assert scene.encoding is encoding
    grid = torch.from_numpy(encoding.tokens).T.reshape(768, 14, 14)
    expected = torch.nn.functional.adaptive_avg_pool2d(grid, 6).flatten(1).T
    assert np.allclose(encoding.regions, expected.numpy(), atol=1e-4)


@pytest.mark.slow
def test_our_graphs_agree_with_transformers(models, samples):
    import transformers

    repository, revision = CHECKPOINT.split("@")
    model = transformers.SiglipModel.from_pretrained(repository, revision=revision)
    processor = transformers.AutoProcessor.from_pretrained(repository, revision=revision)
    pictures = [load_picture(samples / f"{name}.jpg") for name in NAMES]
    texts = ["A cat, asleep.", "two cups of coffee"]
    inputs = processor(
        text=texts,
        images=[each.image for each in pictures],
        padding="max_length",
        return_tensors="pt",
    )
    with torch.no_grad():
        theirs = model(**inputs)
    ours = np.array([encode_picture(models, picture).vector for picture in pictures])
    assert (ours * theirs.image_embeds.numpy()).sum(1).min() > 0.98
    assert (encode_texts(models, texts) * theirs.text_embeds.numpy()).sum(1).min() > 0.999
