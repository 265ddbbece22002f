"""Why a page could not be shown in a browser."""

from seesay_engine.catalogue import _


def no_playwright() -> str:
    # Translators: keep the command as it is.
    return _('--render needs Playwright. Install it with "pip install playwright".')


def no_browser() -> str:
    # Translators: keep the command as it is.
    return _('No browser would start. Install Chrome, or run "playwright install chromium".')


def not_shown(reason: str) -> str:
    # Translators: follows the name of a page. {reason} comes from the browser, in English.
    return _("The browser could not show this page: {reason}").format(reason=reason)
