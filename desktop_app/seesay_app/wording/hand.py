"""What is said about codes, and about the things that the user names."""

from seesay_engine.catalogue import _


def no_code() -> str:
    # Translators: the user asked to copy or hear a bar code or QR code.
    return _("I read no code in this picture. Describe the code first.")


def password_copied() -> str:
    # Translators: the password of a Wi-Fi code is now on the clipboard.
    return _("Password copied.")


def unknown_product() -> str:
    # Translators: Open Food Facts is a database of products on the internet.
    return _("Open Food Facts does not know this product.")


def what_name() -> str:
    # Translators: labels the field for the name of a thing that Seesay is to remember.
    return _("Remember this as")


def remember_button() -> str:
    # Translators: a button; keep it short.
    return _("Remember")


def forget_button() -> str:
    # Translators: a button; keep it short.
    return _("Forget")


def show_the_thing() -> str:
    # Translators: Seesay is about to learn what a thing looks like.
    return _("Hold it still before the camera, and then turn it slowly.")


def no_things() -> str:
    # Translators: the list of things that the user has named is empty.
    return _("Nothing is remembered yet.")


def forgotten(name: str) -> str:
    # Translators: {name} is what the user called a thing.
    return _("{name} is forgotten.").format(name=name)
