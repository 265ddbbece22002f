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
    "colour": {
        "en": "what colour is this|say the colour|what color is it",
        "es": "de qué color es esto|dime el color",
        "fr": "de quelle couleur est-ce|dis-moi la couleur",
        "de": "welche Farbe ist das|sag die Farbe",
        "tr": "bu ne renk|rengini söyle",
    },
    "read-camera": {
        "en": "read with the camera|read this page|read this letter",
        "es": "lee con la cámara|lee esta página",
        "fr": "lis avec la caméra|lis cette page",
        "de": "lies mit der Kamera|lies diese Seite",
        "tr": "kamerayla oku|bu sayfayı oku",
    },
    "controls": {
        "en": "list the controls|list the buttons|what can I press",
        "es": "lista los controles|qué puedo pulsar",
        "fr": "liste les boutons|sur quoi puis-je cliquer",
        "de": "zeige die Schaltflächen|was kann ich drücken",
        "tr": "düğmeleri listele|neye basabilirim",
    },
    "remember": {
        "en": "remember this|remember this thing",
        "es": "recuerda esto|recuerda este objeto",
        "fr": "mémorise cet objet|retiens cet objet",
        "de": "merk dir das|merk dir diesen Gegenstand",
        "tr": "bunu hatırla|bu nesneyi hatırla",
    },
    "things": {
        "en": "list my things|what do you remember",
        "es": "lista mis objetos|qué objetos recuerdas",
        "fr": "liste mes objets|quels objets connais-tu",
        "de": "zeige meine Gegenstände|was hast du dir gemerkt",
        "tr": "nesnelerimi listele|neleri hatırlıyorsun",
    },
    "copy-code": {
        "en": "copy the code|copy the link",
        "es": "copia el código|copia el enlace",
        "fr": "copie le code|copie le lien",
        "de": "kopiere den Code|kopiere den Link",
        "tr": "kodu kopyala|bağlantıyı kopyala",
    },
    "say-code": {
        "en": "say the whole code|say all of the code",
        "es": "di el código completo|lee todo el código",
        "fr": "dis le code en entier|lis tout le code",
        "de": "sag den ganzen Code|lies den ganzen Code",
        "tr": "kodun tamamını söyle|tüm kodu oku",
    },
    "next-heading": {
        "en": "next heading|go to the next heading",
        "es": "siguiente encabezado|siguiente título",
        "fr": "titre suivant|va au titre suivant",
        "de": "nächste Überschrift|zur nächsten Überschrift",
        "tr": "sonraki başlık|sonraki başlığa git",
    },
    "next-list": {
        "en": "next list|go to the next list",
        "es": "siguiente lista|ve a la siguiente lista",
        "fr": "liste suivante|va à la liste suivante",
        "de": "nächste Liste|zur nächsten Liste",
        "tr": "sonraki liste|sonraki listeye git",
    },
    "next-table": {
        "en": "next table|go to the next table",
        "es": "siguiente tabla|ve a la siguiente tabla",
        "fr": "tableau suivant|va au tableau suivant",
        "de": "nächste Tabelle|zur nächsten Tabelle",
        "tr": "sonraki tablo|sonraki tabloya git",
    },
    "next-field": {
        "en": "next field|go to the next field",
        "es": "siguiente campo|ve al siguiente campo",
        "fr": "champ suivant|va au champ suivant",
        "de": "nächstes Feld|zum nächsten Feld",
        "tr": "sonraki alan|sonraki alana git",
    },
    "next-page": {
        "en": "next page|go to the next page",
        "es": "siguiente página|ve a la siguiente página",
        "fr": "page suivante|va à la page suivante",
        "de": "nächste Seite|zur nächsten Seite",
        "tr": "sonraki sayfa|sonraki sayfaya git",
    },
    "next-doubt": {
        "en": "next doubtful word|go to the next doubt",
        "es": "siguiente palabra dudosa|siguiente duda",
        "fr": "mot douteux suivant|doute suivant",
        "de": "nächstes unsicheres Wort|nächster Zweifel",
        "tr": "sonraki şüpheli sözcük|sonraki şüpheli kelime",
    },
    "find": {
        "en": "search the result|search the text",
        "es": "busca en el resultado|busca en el texto",
        "fr": "cherche dans le résultat|cherche dans le texte",
        "de": "im Ergebnis suchen|im Text suchen",
        "tr": "sonuçta ara|metinde ara",
    },
    "find-next": {
        "en": "next match|search again",
        "es": "siguiente coincidencia|busca otra vez",
        "fr": "résultat suivant|cherche encore",
        "de": "nächster Treffer|weitersuchen",
        "tr": "sonraki eşleşme|yeniden ara",
    },
    "find-previous": {
        "en": "previous match|search backwards",
        "es": "coincidencia anterior|busca hacia atrás",
        "fr": "résultat précédent|cherche en arrière",
        "de": "vorheriger Treffer|rückwärts suchen",
        "tr": "önceki eşleşme|geriye doğru ara",
    },
    "add-page": {
        "en": "add a page|add another page",
        "es": "añade una página|añade otra página",
        "fr": "ajoute une page|ajoute une autre page",
        "de": "Seite hinzufügen|füge eine Seite hinzu",
        "tr": "sayfa ekle|bir sayfa daha ekle",
    },
    "document": {
        "en": "go on reading|continue reading|back to the document",
        "es": "sigue leyendo|vuelve al documento",
        "fr": "continue la lecture|retourne au document",
        "de": "lies weiter|zurück zum Dokument",
        "tr": "okumaya devam et|belgeye dön",
    },
    "bookmark": {
        "en": "set a bookmark|bookmark this",
        "es": "pon un marcador|marca esta frase",
        "fr": "place un signet|marque cette phrase",
        "de": "Lesezeichen setzen|setze ein Lesezeichen",
        "tr": "yer imi koy|burayı işaretle",
    },
    "help": {
        "en": "help|what can I say|list the commands|help me",
        "es": "ayuda|qué puedo decir",
        "fr": "aide-moi|aide|que puis-je dire",
        "de": "Hilfe|was kann ich sagen",
        "tr": "yardım|ne söyleyebilirim",
    },
}

# These are followed by the words to find, or by a name.
_OPENINGS = {
    "controls": {
        "en": "find",
        "es": "encuentra",
        "fr": "trouve",
        "de": "finde",
        "tr": "şunu bul",
    },
    "remember": {
        "en": "remember this as",
        "es": "recuerda esto como",
        "fr": "mémorise ceci comme",
        "de": "merk dir das als",
        "tr": "şu adla hatırla",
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


def all_openings(language: str = "en") -> dict[str, tuple[str, ...]]:
    return {name: (each[command_language(language)],) for name, each in _OPENINGS.items()}
