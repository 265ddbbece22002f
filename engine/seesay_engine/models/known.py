"""Every pinned model that `seesay models install` knows by name."""

from seesay_engine.models.answers.package import ANSWERS
from seesay_engine.models.encoder.package import ENCODER
from seesay_engine.models.listening.package import PACKAGES as LISTENING
from seesay_engine.models.maths.package import MATHS
from seesay_engine.models.ocr.package import PACKAGES as READING

KNOWN = {
    package.name: package
    for package in (ENCODER, ANSWERS, *ANSWERS.companions, MATHS, *READING, *LISTENING)
}
