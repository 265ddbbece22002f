"""Whisper on CTranslate2, as a SpeechRecognition recogniser that stays loaded."""

from collections.abc import Callable
from typing import Any

import ctranslate2
import numpy as np
import speech_recognition as sr
from tokenizers import Tokenizer

from seesay_engine.cores import default_threads
from seesay_engine.models.listening.file_names import TOKENISER
from seesay_engine.models.listening.spectrum import RATE, log_mel
from seesay_engine.models.listening.transcript import Guess, Transcript
from seesay_engine.models.model_files import open_model
from seesay_engine.models.store.package import Package
from seesay_engine.models.store.store import Store

# Whisper was trained on 30 seconds. Half of that is heard in a third of the time.
WINDOW_SECONDS = 15
_GUESSES = 4
_LONGEST_PROMPT = 223
_LONGEST_GUESS = 20


class WhisperRecogniser(sr.Recognizer):  # type: ignore[misc]
    """SpeechRecognition's own Whisper methods need PyAV or PyTorch, and reload on every call."""

    def __init__(self, store: Store, package: Package) -> None:
        super().__init__()
        folder = store.folder(package)
        self._model = open_model(ctranslate2.models.Whisper, folder, default_threads())
        self._tokeniser = Tokenizer.from_buffer((folder / TOKENISER).read_bytes())

    def recognize_offline(
        self, audio: sr.AudioData, language: str, prompt_for: Callable[[str], str]
    ) -> Transcript:
        """A prompt passes for what was said before, which makes its words likelier.

        `prompt_for` is given what is heard without one. Only the end of a long prompt counts.
        """
        raw = audio.get_raw_data(convert_rate=RATE, convert_width=2)
        samples = np.frombuffer(raw, "<i2").astype(np.float32)
        samples *= 0.5 / np.abs(samples).max(initial=1)  # microphones differ widely in level
        sound = ctranslate2.StorageView.from_array(log_mel(samples, WINDOW_SECONDS)[None])
        encoded = self._model.encode(sound)
        start = self._ids(f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>")
        (unprompted,), _no_speech = self._decode(encoded, start, 1)
        prompt = self._ids(f" {prompt_for(unprompted.text)}")[-_LONGEST_PROMPT:]
        before = self._ids("<|startofprev|>") + prompt
        guesses, no_speech = self._decode(encoded, before + start, _GUESSES)

        def weigh(phrase: str) -> list[float]:
            tokens = self._ids(f" {phrase[:1].upper()}{phrase[1:]}")
            (result,) = self._model.align(encoded, start[:-1], [tokens], sound.shape[-1])
            return list(np.log(np.maximum(result.text_token_probs, 1e-30)))

        return Transcript(guesses, unprompted, no_speech, weigh, language)

    def _decode(
        self, encoded: Any, tokens: list[int], count: int
    ) -> tuple[tuple[Guess, ...], float]:
        (result,) = self._model.generate(
            encoded,
            [tokens],
            beam_size=count,
            num_hypotheses=count,
            # It writes at most half of this, and at most what the prompt leaves of it.
            max_length=max(len(tokens), _LONGEST_GUESS) + _LONGEST_GUESS,
            return_scores=True,
            return_no_speech_prob=True,
        )
        texts = self._tokeniser.decode_batch(result.sequences_ids)
        return tuple(map(Guess, texts, result.scores)), result.no_speech_prob

    def _ids(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(text, add_special_tokens=False).ids)
