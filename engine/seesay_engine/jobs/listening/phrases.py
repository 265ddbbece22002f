"""The words of each voice command, in each language of the interface.

They are not in the gettext catalogues, since each language needs its own number of wordings, and
each wording has to be tried on the recogniser. The first is the one that help gives.
"""

_PHRASES = {
    "screen": {
        "en": "describe the screen|what is on the screen|what's on my screen|describe my screen",
        "es": "describe la pantalla|qué hay en la pantalla",
        "fr": "décris l'écran|qu'y a-t-il à l'écran|décrire l'écran",
        "de": "beschreibe den Bildschirm|was ist auf dem Bildschirm|Bildschirm beschreiben",
        "tr": "ekranı anlat|ekranda ne var|ekranı betimle",
    },
    "window": {
        "en": "describe the window|what is in this window|describe this window",
        "es": "describe la ventana|qué hay en la ventana",
        "fr": "décris la fenêtre|qu'y a-t-il dans la fenêtre|décrire la fenêtre",
        "de": "beschreibe das Fenster|was ist im Fenster|Fenster beschreiben",
        "tr": "pencereyi anlat|pencerede ne var|pencereyi betimle",
    },
    "camera": {
        "en": "describe the camera|take a picture|take a photo|what is in front of me|"
        "use the camera",
        "es": "describe la cámara|toma una foto|qué hay delante de mí",
        "fr": "prends une photo|décris la caméra|qu'y a-t-il devant moi",
        "de": "mach ein Foto|beschreibe die Kamera|was ist vor mir",
        "tr": "fotoğraf çek|kamerayı anlat|önümde ne var",
    },
    "clipboard": {
        "en": "describe the clipboard|what is on the clipboard|what did I copy",
        "es": "describe el portapapeles|qué he copiado",
        "fr": "décris le presse-papiers|qu'est-ce que j'ai copié",
        "de": "beschreibe die Zwischenablage|was habe ich kopiert",
        "tr": "panoyu anlat|panoda ne var|ne kopyaladım",
    },
    "read": {
        "en": "read the text|read|read it|read this|read the screen|what does it say",
        "es": "lee el texto|leer|lee la pantalla",
        "fr": "lis le texte|lire|lire le texte",
        "de": "lies den Text|vorlesen|Text vorlesen",
        "tr": "metni oku|oku|yazıyı oku",
    },
    "detail": {
        "en": "more detail|tell me more|give me more detail",
        "es": "más detalles|cuéntame más",
        "fr": "plus de détails|dis-m'en plus",
        "de": "mehr Details|erzähl mir mehr",
        "tr": "ayrıntı ver|ayrıntılı anlat",
    },
    "repeat": {
        "en": "repeat|repeat that|say that again|say it again",
        "es": "repite|dilo otra vez|repetir",
        "fr": "répète|encore une fois|répéter",
        "de": "wiederholen|noch einmal|sag das noch einmal",
        "tr": "tekrar et|tekrarla|bir daha söyle",
    },
    "stop": {
        "en": "stop|stop talking|be quiet|stop reading",
        "es": "deja de hablar|silencio|detente",
        "fr": "arrête de parler|arrête|silence|stop",
        "de": "hör auf|stopp|sei still",
        "tr": "konuşmayı durdur|dur|sessiz ol",
    },
    "faster": {
        "en": "faster|speak faster|talk faster|speed up",
        "es": "más rápido|habla más rápido",
        "fr": "plus vite|parle plus vite",
        "de": "schneller|sprich schneller",
        "tr": "daha hızlı|daha hızlı konuş",
    },
    "slower": {
        "en": "slower|speak slower|speak more slowly|slow down|talk slower",
        "es": "más despacio|habla más despacio|más lento",
        "fr": "plus lentement|parle plus lentement|moins vite",
        "de": "langsamer|sprich langsamer",
        "tr": "daha yavaş|daha yavaş konuş",
    },
    "language": {
        "en": "change language|change the language|switch language",
        "es": "cambia el idioma|cambiar de idioma",
        "fr": "change de langue|changer la langue",
        "de": "Sprache wechseln|ändere die Sprache",
        "tr": "dili değiştir|dil seç",
    },
    "help": {
        "en": "help|what can I say|list the commands|help me",
        "es": "ayuda|qué puedo decir",
        "fr": "aide-moi|aide|que puis-je dire",
        "de": "Hilfe|was kann ich sagen",
        "tr": "yardım|ne söyleyebilirim",
    },
}

COMMANDS = tuple(_PHRASES)
# Words that may go with any command.
COURTESIES = (
    "please",
    "can you",
    "could you",
    "por favor",
    "s'il te plaît",
    "s'il vous plaît",
    "bitte",
    "lütfen",
)


def command_language(language: str) -> str:
    """The language in which a listener of `language` gives commands."""
    return language if language in _PHRASES["help"] else "en"


def phrases(command: str, language: str = "en") -> tuple[str, ...]:
    """The wordings of one of COMMANDS."""
    return tuple(_PHRASES[command][command_language(language)].split("|"))


def all_phrases(language: str = "en") -> dict[str, tuple[str, ...]]:
    return {command: phrases(command, language) for command in COMMANDS}
