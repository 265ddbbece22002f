"""Every pinned model that `seesay models install` knows by name."""

from engine.encoding.package import ENCODER
from engine.listening.package import PACKAGES as LISTENING
from engine.reading.package import PACKAGES as READING

KNOWN = {package.name: package for package in (ENCODER, *READING, *LISTENING)}
