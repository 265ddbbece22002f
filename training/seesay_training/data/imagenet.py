"""The papers' encoders, from torchvision."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval
from torchvision import models, ops
from torchvision.models.inception import BasicConv2d
from torchvision.transforms import functional

from seesay_engine.models.encoder.picture_tower import Floats
from seesay_engine.models.store.download import download
from seesay_engine.models.store.package import hub_file
from seesay_training.data.bottom_up import REGIONS
from seesay_training.data.rows import Row
from seesay_training.preset import Data
from seesay_training.world import World

_RESNET_50 = hub_file(
    "timm/resnet50.a1_in1k",
    "767268603ca0cb0bfe326fa87277f19c419566ef",
    "model.safetensors",
    "773525d5821de224f8f30c33377b7a795d7863e08522698200d3217d3f2a41bb",
    102_469_840,
)
_INCEPTION_V3 = hub_file(
    "timm/inception_v3.tv_in1k",
    "393d84cc85c467d8fbc0dc81a65c04e87a32572c",
    "model.safetensors",
    "9c452c63a67fd03a38a78c401ba12d4be0e926df63c93403de3a29f6df20fefb",
    95_533_832,
)
_MEAN, _SPREAD = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]
_STRIDE = 32


class Classifier:
    """Inception-v3 or ResNet-50, up to its pooled 2,048 values. Its one region is the whole."""

    def __init__(self, data: Data, work: Path, world: World) -> None:
        torch.manual_seed(0)
        if data.encoder == "inception-v3":
            network = models.Inception3(aux_logits=False, transform_input=True, init_weights=False)
            weights, self._side = _INCEPTION_V3, 299
        else:
            network, weights, self._side = models.resnet50(), _RESNET_50, 224
        if data.pretrained:
            (folder := work / data.encoder).mkdir(parents=True, exist_ok=True)
            download(weights, folder, lambda _done, _total: None)
            network.load_state_dict(load_file(folder / weights.name))
        for part in network.eval().modules():
            if isinstance(part, BasicConv2d):  # the same numbers, sooner
                part.conv, part.bn = fuse_conv_bn_eval(part.conv, part.bn), nn.Identity()
        network.fc = nn.Identity()
        self._network = network.eval().to(world.device, memory_format=torch.channels_last)
        self._world = world

    @torch.no_grad()
    def __call__(self, rows: Sequence[Row]) -> tuple[Floats, Floats]:
        squares = [row.load().image.resize((self._side, self._side)) for row in rows]
        pixels = torch.stack([functional.to_tensor(square) for square in squares])
        pixels = functional.normalize(pixels, _MEAN, _SPREAD).to(self._world.device)
        with self._world.autocast():
            vectors = self._network(pixels).float().cpu().numpy()
        return vectors, vectors[:, None]


class Detector:
    """Faster R-CNN's 36 surest boxes, each pooled from the last 2,048 channels of its ResNet."""

    def __init__(self, data: Data, _work: Path, world: World) -> None:
        torch.manual_seed(0)
        self._network = models.detection.fasterrcnn_resnet50_fpn_v2(
            weights="COCO_V1" if data.pretrained else None,
            box_score_thresh=0.0,
            box_detections_per_img=REGIONS,
        )
        self._network.eval().to(world.device)
        self._device = world.device

    def _regions(self, row: Row) -> Tensor:
        network = self._network
        images, _ = network.transform([functional.to_tensor(row.load().image).to(self._device)])
        maps = network.backbone.body(images.tensors)
        pyramid = network.backbone.fpn(maps)
        proposals, _ = network.rpn(images, pyramid)
        [found], _ = network.roi_heads(pyramid, proposals, images.image_sizes)
        height, width = images.image_sizes[0]
        whole = found["boxes"].new_tensor([[0, 0, width, height]] * REGIONS)
        boxes = torch.cat([found["boxes"], whole])[:REGIONS]
        pooled: Tensor = ops.roi_align(maps["3"], [boxes], 1, 1 / _STRIDE, aligned=True)
        return pooled.flatten(1)

    @torch.no_grad()
    def __call__(self, rows: Sequence[Row]) -> tuple[Floats, Floats]:
        regions = torch.stack([self._regions(row) for row in rows]).cpu().numpy()
        return regions.mean(1), regions
