"""Why a WordPress site could not be read or changed."""

from seesay_engine.catalogue import _


def not_wordpress() -> str:
    # Translators: follows a web address.
    return _(
        "WordPress's REST API does not answer here. Give the address of the site's home page, "
        "and check that no plugin turns the API off."
    )


def not_allowed() -> str:
    # Translators: follows a web address.
    return _(
        "WordPress refused. Give --user an editor's name, and use an application password from "
        "their profile, not the password that they log in with."
    )


def needs_https() -> str:
    # Translators: keep https://.
    return _("Others could read the password on its way. Use the site's https:// address.")


def too_many_items(limit: int) -> str:
    # Translators: follows a web address.
    return _("The site has over {limit} items of one kind. The rest were not checked.").format(
        limit=limit
    )


def would_strip(parts: str) -> str:
    # Translators: follows a web address. {parts} lists names in HTML, such as iframe.
    return _(
        "WordPress would strip {parts} if this user saved it, so it was left alone. Use an editor "
        "or an administrator who may post unfiltered HTML."
    ).format(parts=parts)


def altered(parts: str) -> str:
    # Translators: follows a web address. {parts} lists names in HTML, such as iframe.
    return _(
        "WordPress or a plugin stripped {parts} as it saved this. Restore the revision before, in "
        "WordPress's editor."
    ).format(parts=parts)
