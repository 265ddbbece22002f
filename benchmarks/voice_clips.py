"""The clips that voice commands are tuned and tested on. The sets share no voice and no talk."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

import numpy as np

from rig.clips import in_a_room, noise, spoken
from seesay_engine.jobs.listening.phrases import all_phrases
from seesay_engine.models.listening.spectrum import RATE

_ENGLISH_VOICES = {
    "tune": (
        "en-gb",
        "en-us+f2",
        "en-gb-x-rp+m3",
        "en_US-john-medium",
        "en-us",
        "en-gb-x-rp+f4",
        "en-gb+m2",
    ),
    "test": ("en-us+m1", "en-gb+f3", "en-gb-x-rp+m7", "en_US-ljspeech-medium", "en_GB-cori-high"),
}
_VARIANTS = {"tune": ("+m3", "+f2", "", "+f4"), "test": ("+m1", "+f3")}
# Everyday talk, near misses, and things that Seesay itself says.
_TALK = {
    "tune": "hello|good morning|thank you|yes|okay|the bus stop is over there|I read it last year|"
    "close the window|can you help me move the sofa|she runs faster than me|what is for dinner|"
    "wash the car|come here|lower|top|take a seat|what time is it|I did not understand|"
    "Probably a man riding a horse.|No text found.|The screen is black.|don't stop|"
    "change the channel|sit down|what is on the table|master|ready|tell me why|open the "
    "door|plaster",
    "test": "goodbye|no|maybe|coffee|excuse me|see you later|where are my keys|it is raining again|"
    "open the window|the screen is broken|I bought a new camera|we had to stop for petrol|"
    "he will read the paper later|history tends to repeat itself|the train is slower today|"
    "thanks for your help|French is a lovely language|take a break|what is on the menu|"
    "turn off the light|call my sister|yellow|shop|flower|after|hurry up|calm down|"
    "how much is it|I need more milk|play some music|never mind|one two three|"
    "Screenshot with two photos.|Use Read to hear all of the text.|The picture is too dark.|"
    "Probably a cat lying on a bed.|Page two of five.|I cannot make out what this photo shows.|"
    "Downloaded fifty percent.|I did not understand. Say help to hear the commands.",
}

_FOREIGN_TALK = {
    ("fr", "tune"): "bonjour|merci beaucoup|ferme la fenêtre|qu'y a-t-il sur la table|"
    "je l'ai lu hier|il court plus vite que moi|quelle heure est-il|change de chaîne|"
    "prends une chaise|l'écran est noir|viens ici|encore un café|dis-moi pourquoi|à demain",
    ("fr", "test"): "au revoir|peut-être|ouvre la fenêtre|l'écran est cassé|où sont mes clés|"
    "il pleut encore|le train est plus lent|prends une pause|appelle ma sœur|combien ça coûte|"
    "merci pour ton aide|éteins la lumière",
    ("de", "tune"): "guten Morgen|danke schön|mach das Fenster zu|was ist auf dem Tisch|"
    "ich habe es gestern gelesen|sie läuft schneller als ich|wie spät ist es|Sender wechseln|"
    "mach einen Kaffee|der Bildschirm ist schwarz|komm her|noch ein Bier|sag mir warum|bis morgen",
    ("de", "test"): "auf Wiedersehen|vielleicht|öffne das Fenster|der Bildschirm ist kaputt|"
    "wo sind meine Schlüssel|es regnet wieder|der Zug ist heute langsamer|mach eine Pause|"
    "ruf meine Schwester an|was kostet das|danke für deine Hilfe|mach das Licht aus",
}


@dataclass(frozen=True)
class Clip:
    command: str | None
    said: str
    voice: str
    samples: np.ndarray


def commands(split: str, language: str, count: int) -> Iterator[Clip]:
    """Each command in turn, in each of its wordings in turn."""
    variants = [language + variant for variant in _VARIANTS[split]]
    voices = _ENGLISH_VOICES[split] if language == "en" else variants
    chance = random.Random(split)
    wordings = [
        (command, cycle(chance.sample(phrases, len(phrases))))
        for command, phrases in all_phrases(language).items()
    ]
    for number in range(count):
        command, phrases = wordings[number % len(wordings)]
        turn = number + number // len(wordings) * (len(wordings) % len(voices) == 0)
        said, voice = next(phrases), voices[turn % len(voices)]
        yield Clip(command, said, voice, in_a_room(spoken(said, voice), chance.getrandbits(32)))


def foreign_talk(split: str, language: str) -> Iterator[Clip]:
    voices = cycle(language + variant for variant in _VARIANTS[split])
    for seed, said in enumerate(_FOREIGN_TALK[language, split].split("|")):
        voice = next(voices)
        yield Clip(None, said, voice, in_a_room(spoken(said, voice), seed))


def negatives(split: str, count: int) -> Iterator[Clip]:
    """Four fifths talk, and the rest silence, noise, hum and knocks."""
    chance = random.Random(split)
    talk, voices = _TALK[split].split("|"), _ENGLISH_VOICES[split]
    for number in range(count * 4 // 5):
        said, voice = talk[number % len(talk)], voices[(number + number // len(talk)) % len(voices)]
        yield Clip(None, said, voice, in_a_room(spoken(said, voice), chance.getrandbits(32)))
    times = np.arange(2 * RATE) / RATE
    for number in range(count - count * 4 // 5):
        hiss = noise(2, chance.getrandbits(32), chance.uniform(0, 2))
        name, samples = (
            ("silence", hiss * 0.0002 * (number // 4)),
            ("noise", hiss * 0.1),
            ("hum", 0.2 * np.sin(2 * np.pi * chance.uniform(50, 900) * times) + hiss * 0.005),
            ("knocks", hiss * (0.002 + 0.3 * np.exp(-40 * (times % chance.uniform(0.2, 0.9))))),
        )[number % 4]
        yield Clip(None, name, "", samples)
