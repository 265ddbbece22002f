"""What the app says about its own work."""

from seesay_engine.catalogue import _


def welcome() -> str:
    # Translators: said at the first start.
    return _("Welcome to Seesay.")


def introduction() -> str:
    # Translators: follows the welcome, before a list of hotkeys.
    return _("It tells you what pictures show. These keys work in every program.")


def running() -> str:
    # Translators: said at each start.
    return _("Seesay is running.")


def still_running(key: str) -> str:
    # Translators: the window was closed. {key} is a hotkey.
    return (
        _("Seesay is still running. Press {key} to open it.").format(key=key) if key else running()
    )


def working() -> str:
    # Translators: shown while a request is carried out.
    return _("Working.")


def bug() -> str:
    # Translators: keep seesay.log, the name of a file.
    return _(
        "Something went wrong inside Seesay. Try again, and if it goes on, report it with "
        "seesay.log."
    )


def not_answering() -> str:
    # Translators: a second start could not reach the first.
    return _("Seesay is running but does not answer. End its process, and start it again.")


def source(name: str) -> str:
    return {
        # Translators: a title that says where a picture came from.
        "screen": _("Screen"),
        # Translators: a title that says where a picture came from.
        "window": _("Window"),
        # Translators: a title that says where a picture came from.
        "focus": _("Focused picture"),
        # Translators: a title that says where a picture came from.
        "photo": _("Picture on the screen"),
        # Translators: a title that says where a picture came from.
        "camera": _("Camera"),
        # Translators: a title that says where a picture came from.
        "scanner": _("Scanner"),
        # Translators: a title that says where a picture came from.
        "clipboard": _("Clipboard"),
    }[name]


def file_name(name: str) -> str:
    # Translators: said before a file is described.
    return _("File {name}.").format(name=name)


def how_to_read(key: str) -> str:
    if not key:
        # Translators: Read is the name of a menu.
        return _("Use Read to hear all of the text.")
    # Translators: said once, after a description. {key} is a hotkey.
    return _("Press {key} to hear all of the text.").format(key=key)


def how_to_add_script() -> str:
    # Translators: said once, after text in another alphabet. Keep the command.
    return _(
        "To read Arabic, Cyrillic, Devanagari, Greek or Korean, run a command such as "
        '"seesay models install read-greek".'
    )


def no_picture_yet() -> str:
    # Translators: the action needs a picture.
    return _("There is no picture yet. Describe or open one first.")


def no_result_yet() -> str:
    # Translators: the action needs a result.
    return _("There is no result yet. Describe or read something first.")


def no_file_yet() -> str:
    # Translators: the user asked for the next picture in the folder.
    return _("Open a picture file first.")


def end_of_folder(*, last: bool) -> str:
    if last:
        # Translators: there is no next picture.
        return _("This is the last picture in the folder.")
    # Translators: there is no previous picture.
    return _("This is the first picture in the folder.")


def no_caption() -> str:
    # Translators: the caption field is empty.
    return _("Type a caption first.")


def no_photos() -> str:
    # Translators: the user asked for the next picture on the screen.
    return _("I found no photos on the screen.")


def photo_number(number: int, count: int) -> str:
    # Translators: counts the photos on the screen.
    return _("Picture {number} of {count}.").format(number=number, count=count)


def no_photo_at_pointer() -> str:
    # Translators: the pointer is the mouse's.
    return _("No photo is under the pointer. Here is what is around it.")


def nothing_to_click() -> str:
    # Translators: the user pressed Enter in the result.
    return _("Only a word that was read from the screen can be clicked. Move to one first.")


def clicked(word: str) -> str:
    # Translators: {word} was clicked with the mouse.
    return _("Clicked {word}").format(word=word)


def copied() -> str:
    # Translators: the result is on the clipboard.
    return _("Copied.")


def copied_so_far() -> str:
    # Translators: a part of a document is on the clipboard.
    return _("Copied the pages that are recognised so far.")


def saved() -> str:
    # Translators: the result was written to a file.
    return _("Saved.")


def history_cleared() -> str:
    # Translators: earlier results were deleted.
    return _("The history is cleared.")


def live_on() -> str:
    # Translators: Seesay will describe each change.
    return _("Live narration is on.")


def subtitles_only(on: bool) -> str:
    if on:
        # Translators: about the narration of a film on the screen.
        return _("Narration says only subtitles.")
    # Translators: about the narration of a film on the screen.
    return _("Narration says scenes and text, as well as subtitles.")


def live_off() -> str:
    # Translators: Seesay no longer describes changes.
    return _("Live narration is off.")


def speed_is(speed: int) -> str:
    # Translators: {speed} is in words a minute.
    return _("Speed {speed}.").format(speed=speed)


def voice_sample() -> str:
    # Translators: tries out the voice.
    return _("This is how Seesay sounds.")


def language_is(name: str) -> str:
    # Translators: {name} is a language's own name, such as Deutsch.
    return _("The language is now {name}.").format(name=name)


def how_to_choose() -> str:
    # Translators: said when the list of languages opens.
    return _("Choose a language with the arrow keys, and press Enter.")


def how_to_answer() -> str:
    # Translators: follows a question.
    return _("Press Enter for yes, or Escape for no.")


def downloading() -> str:
    # Translators: a download is in progress.
    return _("Downloading. I will tell you when it is ready.")


def allow_server(host: str) -> str:
    # Translators: {host} is the name of another computer.
    return _(
        "Pictures that you ask about, and their text, will leave this computer and go to {host}. "
        "Allow that?"
    ).format(host=host)


def commands_title() -> str:
    # Translators: the title of a list.
    return _("Voice commands")


def how_to_command(key: str) -> str:
    # Translators: {key} is a hotkey. A list of voice commands follows.
    return _("Press {key}, wait for the sound, and say one of these.").format(key=key)


def damaged_file(name: str, aside: str) -> str:
    # Translators: {name} and {aside} are the names of files.
    return _("The file {name} was damaged, so Seesay starts afresh. It is kept as {aside}.").format(
        name=name, aside=aside
    )


def newer_file(name: str) -> str:
    # Translators: {name} is the name of a file.
    return _(
        "A newer Seesay wrote {name}, so it is left alone and changes are not saved. Update Seesay."
    ).format(name=name)


def unreadable_file(path: str) -> str:
    # Translators: {path} is a file.
    return _(
        "Seesay cannot read {path}, so changes are not saved. Check that it is a file you may read."
    ).format(path=path)
