"""The two networks that come in rapidocr's wheel: one finds lines of text, and one reads a line.

They are run directly in onnxruntime. Importing rapidocr itself would take a second, and it hides the chance of each
character, which is what doubt is measured by. Nothing is downloaded or logged.
"""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
from numpy.typing import NDArray

from letterloom.errors import LetterloomError

Array = NDArray[Any]

LINE_HEIGHT = 48
"""The height in pixels at which the recogniser reads a line."""

STEP = 8
"""How many pixels of such a line each of its guesses covers."""


@cache
def _network(job: str) -> Any:
    """Load the network for "det" or "rec"."""
    folder = Path(str(distribution("rapidocr").locate_file("rapidocr/models")))
    model = max(folder.glob(f"*_{job}_*.onnx"), default=None)
    if model is None:
        raise LetterloomError(f"rapidocr's models are missing from {folder}. Install it again.")
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    options.intra_op_num_threads = 2
    options.enable_cpu_mem_arena = False  # An arena would keep the detector's peak memory for good.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _run(job: str, image: Array) -> Array:
    """A network's answer for one grey or RGB image."""
    planes = np.stack([image] * 3) if image.ndim == 2 else image.transpose(2, 0, 1)[::-1]
    answer: Array = _network(job).run(None, {"x": planes[None].astype(np.float32) / 127.5 - 1})[0][0]
    return answer


@cache
def characters() -> list[str]:
    """What each column of `guesses` stands for. The first, "", means that no character starts here."""
    return ["", *_network("rec").get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


def guesses(line: Array) -> Array:
    """For each step along an image of one line of text, the chance of each of `characters`."""
    height, width = line.shape[:2]
    size = (max(2 * STEP, round(width * LINE_HEIGHT / height)), LINE_HEIGHT)
    return _run("rec", cv2.resize(line, size, interpolation=cv2.INTER_AREA if height > size[1] else cv2.INTER_CUBIC))


def text_boxes(image: Array, longest: int = 960) -> list[tuple[int, int, int, int]]:
    """The left, top, right and bottom of each level line of text, looked for at no more than `longest` pixels."""
    height, width = image.shape[:2]
    scale = min(1.0, longest / max(height, width))
    across, down = (max(32, round(side * scale / 32) * 32) for side in (width, height))
    heat = _run("det", cv2.resize(image, (across, down), interpolation=cv2.INTER_AREA))[0]
    _, labels, stats, _ = cv2.connectedComponentsWithStats((heat > 0.3).astype(np.uint8))
    boxes = []
    for label, (x, y, w, h, _) in enumerate(stats.tolist()[1:], 1):
        patch = np.s_[y : y + h, x : x + w]
        if min(w, h) >= 3 and heat[patch][labels[patch] == label].mean() > 0.5:
            # The detector marks only the core of a line, so grow it by the rule that it was trained with.
            grow = 0.8 * w * h / (w + h)
            box = np.array([x - grow, y - grow, x + w + grow, y + h + grow]) * ([width / across, height / down] * 2)
            left, top, right, bottom = box.round().clip(0, [width, height] * 2).astype(int).tolist()
            boxes.append((left, top, right, bottom))
    return boxes
