"""Opens ONNX models with the options that suit a program that idles all day."""

from pathlib import Path
from typing import Any

import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as errors

from seesay_engine.cores import default_threads

Session = Any  # onnxruntime ships no types
LOAD_ERRORS = (
    errors.Fail,
    errors.InvalidGraph,
    errors.InvalidProtobuf,
    errors.NoSuchFile,
    errors.InvalidArgument,
)


def open_session(
    path: Path,
    threads: int | None = None,
    *,
    arena: bool = True,
    one_off: bool = False,
    graph: bytes | None = None,
) -> Session:
    """Load a graph. Turn `arena` off where input sizes vary, or memory only ever grows.

    Packing the weights for speed takes longer than a run, so a `one_off` goes without.
    A `graph` stands in for the one at `path`, and uses the weights that lie beside that.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or default_threads()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = arena
    options.log_severity_level = 4
    # Threads may spin briefly within a run, but not after it, when the next model wants the cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.add_session_config_entry("session.intra_op.spin_duration_us", "100")
    options.add_session_config_entry("session.disable_prepacking", str(int(one_off)))
    if graph:
        key = "session.model_external_initializers_file_folder_path"
        options.add_session_config_entry(key, str(path.parent.resolve()))
    return onnxruntime.InferenceSession(graph or path, options, providers=["CPUExecutionProvider"])
