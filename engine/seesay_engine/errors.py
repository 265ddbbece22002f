"""The failures that are reported to the user rather than treated as bugs."""


class SeesayError(Exception):
    """Its text names the cause and the remedy, and is fit to be spoken."""


class ModelMissingError(SeesayError):
    """A model is absent or damaged, and installing `name` will mend that."""

    def __init__(self, message: str, name: str) -> None:
        super().__init__(message)
        self.name = name
