"""The files of a Whisper checkpoint."""

WEIGHTS = "model.safetensors"
TOKENISER = "tokenizer.json"
SETTINGS = "generation_config.json"
