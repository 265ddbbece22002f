"""Takes passwords and tokens out of the addresses in a text, before it is shown or saved."""

import re

MASK = "***"
_LOGIN = re.compile(r"(?<=//)[^\s/?#\"'<>]+@")
_PARAMETER = re.compile(r"([?&;#](?:amp;)?([\w.%\[\]-]+)=)([^\s&#\"'<>)]+)")
_SECRET_NAME = re.compile(
    r"token|secret|pass|pwd|auth|sess|credential|signature|hmac|jwt|nonce|key|ticket|policy"
    r"|(?:^|[_-])(?:sig|sid|code|pw|otp|hash)$",
    re.IGNORECASE,
)
# Whatever it is called, no person types such a value.
_RANDOM = re.compile(r"(?=\D*\d)(?=[^A-Za-z]*[A-Za-z])[\w%+=-]{20,}|eyJ.*")
_WORDS = re.compile(r"(?:[a-z]+|\d{1,4})(?:[-_+](?:[a-z]+|\d{1,4}))+", re.IGNORECASE)


def masked(text: str) -> str:
    return _PARAMETER.sub(_masked_value, _LOGIN.sub("", text))


def _masked_value(found: re.Match[str]) -> str:
    opaque = _RANDOM.fullmatch(found[3]) and not _WORDS.fullmatch(found[3])
    return found[1] + MASK if opaque or _SECRET_NAME.search(found[2]) else found[0]
