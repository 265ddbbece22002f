"""Everything Seesay can do, as plain Python that opens no device."""

import os

# onnxruntime reads this at import, and sends telemetry without it.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
