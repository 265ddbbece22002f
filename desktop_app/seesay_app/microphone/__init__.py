"""The microphone, which is open only while one utterance is recorded."""
