"""Text size and colours, which follow the system unless the user chooses."""

from dataclasses import dataclass

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetricsF, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from seesay_app.storage.settings import Settings
from seesay_app.window.controls import direction_of
from seesay_engine.models.translation.languages import standard_tag
from seesay_resources import FOLDER


@dataclass(frozen=True)
class Theme:
    back: str
    field: str
    text: str
    edge: str
    accent: str  # the focus and selections, whose text has the colour of `field`


THEMES = {
    "light": Theme("#eef1f5", "#ffffff", "#14181f", "#737d8c", "#0a4aa6"),
    "dark": Theme("#14181f", "#202630", "#f2f4f8", "#7d8796", "#8fc1ff"),
    "white-on-black": Theme("#000000", "#000000", "#ffffff", "#ffffff", "#00ffff"),
    "yellow-on-black": Theme("#000000", "#000000", "#ffff00", "#ffff00", "#00ffff"),
    "black-on-white": Theme("#ffffff", "#ffffff", "#000000", "#000000", "#0000c0"),
}
_LEAST_POINTS = 11.0
_MOST_MENU_BAR_POINTS = 22.0  # at which every menu's title fits across a laptop's screen
_WIDEST_QUESTION = 800  # pixels; Qt gives a message box little more on a laptop
# The result's text is larger than the rest, until that would cost the eighth line on a laptop.
_RESULT_EXTRA_POINTS, _AMPLE_POINTS = 3.0, 32.0
# Large text is twice the size, as far as that leaves eight lines, with the menus and a message.
_LARGE_FACTOR, _LEAST_LINES_HIGH = 2.0, 11.5

_SHEET = """
QPushButton, QLineEdit, QTextEdit, QPlainTextEdit, QListWidget, #picture {{
    background: {t.field}; border: 1px solid {t.edge}; border-radius: 6px; padding: 7px 11px }}
QLineEdit:focus, QTextEdit:focus, QPlainTextEdit:focus, QListWidget:focus, #picture:focus {{
    border: 4px solid {t.accent}; padding: 4px 8px }}
QPushButton:hover {{ border-color: {t.accent} }}
QPushButton:focus, QMenu::item:selected, QMenuBar::item:selected, QListWidget::item:selected {{
    background: {t.accent}; color: {t.field} }}
QComboBox, QSpinBox {{ background: {t.field}; border: 1px solid {t.edge}; padding: 7px 11px }}
QComboBox:focus, QSpinBox:focus {{ border: 4px solid {t.accent}; padding: 4px 8px }}
QCheckBox {{ border: 4px solid transparent; border-radius: 6px; spacing: 10px }}
QCheckBox:focus {{ border-color: {t.accent} }}
QCheckBox::indicator {{ width: {box}px; height: {box}px; border: 2px solid {t.text} }}
QCheckBox::indicator:checked {{ background: {t.accent} }}
#toolbar {{ background: {t.field}; border-bottom: 1px solid {t.edge} }}
QToolButton {{ border: 3px solid transparent; border-radius: 8px; padding: 2px 6px }}
QToolButton:hover {{ border-color: {t.edge} }}
QToolButton:focus, QToolButton:pressed {{ border-color: {t.accent} }}
QListWidget::item {{ padding: 3px }}
QMenu {{ menu-scrollable: 1; background: {t.field}; border: 1px solid {t.edge} }}
QMenu::item {{ padding: 5px 20px }}
QMenuBar {{ background: {t.field}; font-size: {bar:.1f}pt }}
QMenuBar::item {{ background: transparent; padding: 5px 10px }}
QTabWidget::pane {{ border: none; border-top: 1px solid {t.edge} }}
QTabBar::tab {{ padding: 5px 14px; border-bottom: 4px solid transparent }}
QTabBar::tab:selected {{ border-color: {t.accent} }}
QTabBar::tab:selected:focus {{ background: {t.accent}; color: {t.field} }}
QScrollBar:vertical {{ background: transparent; width: 14px }}
QScrollBar:horizontal {{ background: transparent; height: 14px }}
QScrollBar::handle {{ background: {t.edge}; border-radius: 4px; min-height: 30px; min-width: 8px }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0 }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none }}
#qt_msgbox_label {{ min-width: {question}px }}
#heading {{ font-weight: bold }}
#welcome {{ font-weight: bold; font-size: {large:.1f}pt }}
"""


class Appearance:
    def __init__(self, application: QApplication, settings: Settings) -> None:
        self._application = application
        self._font = application.font()
        self._system_palette = application.palette()
        self._applied: object = None
        self._language, self._translator = "en", QTranslator()
        application.setStyle("Fusion")
        application.setWindowIcon(QIcon(str(FOLDER / "icon.svg")))
        hints = application.styleHints()
        hints.colorSchemeChanged.connect(lambda: self.apply(self._settings))
        hints.accessibility().contrastPreferenceChanged.connect(lambda: self.apply(self._settings))
        self.apply(settings)

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        self._follow_language(settings.language)
        theme = THEMES[self._system_theme() if settings.theme == "system" else settings.theme]
        if self._applied == (theme, settings.text_size):
            return
        self._applied = (theme, settings.text_size)
        points = max(_LEAST_POINTS, self._font.pointSizeF()) * settings.text_size / 100
        font = QFont(self._font)
        font.setPointSizeF(points)
        self._application.setPalette(_palette(theme))
        self._application.setFont(font)
        sheet = _SHEET.format(
            t=theme,
            large=points + 2 * _RESULT_EXTRA_POINTS,
            question=min(_WIDEST_QUESTION, round(points * 35)),
            bar=min(points, _MOST_MENU_BAR_POINTS),
            box=round(points * 1.2),
        )
        self._application.setStyleSheet(f"* {{ font-size: {points:.1f}pt }} {sheet}")

    def _follow_language(self, language: str) -> None:
        """Qt has words of its own, as in the file dialog."""
        if language != self._language:
            self._language = language
            self._application.removeTranslator(self._translator)
            folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
            if self._translator.load(QLocale(standard_tag(language)), "qtbase", "_", folder):
                self._application.installTranslator(self._translator)
            self._application.setLayoutDirection(direction_of(language))

    def _system_theme(self) -> str:
        hints = self._application.styleHints()
        dark = hints.colorScheme() == Qt.ColorScheme.Dark
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            dark = dark or self._system_palette.window().color().lightness() < 128
            return "white-on-black" if dark else "black-on-white"
        return "dark" if dark else "light"


def text_style(settings: Settings, points: float, large_in: int) -> str:
    """The result's style sheet. `large_in` is the window's height in the view for large text."""
    family = settings.font if settings.font and settings.font in QFontDatabase.families() else ""
    font = QFont(family or QApplication.font().family())
    font.setPointSizeF(points := max(points, min(points + _RESULT_EXTRA_POINTS, _AMPLE_POINTS)))
    line = QFontMetricsF(font).lineSpacing() * settings.line_spacing / 100
    points *= min(_LARGE_FACTOR, max(1, large_in / _LEAST_LINES_HIGH / line))
    gap = points * (settings.letter_spacing - 100) / 100
    face = f'font-family: "{family.replace(chr(34), "")}";' if family else ""
    spacing = f"letter-spacing: {gap:.1f}px; word-spacing: {2 * gap:.1f}px"
    return f"#result {{ {face} font-size: {points:.0f}pt; {spacing} }}"


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.field), QColor(theme.back))
    for colour, roles in (
        (
            theme.text,
            (role.PlaceholderText, role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        ),
        (theme.field, (role.Base, role.AlternateBase, role.ToolTipBase, role.HighlightedText)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    return palette
