"""What is said around questions that a vision-language model answers."""

from collections.abc import Sequence

from seesay_engine.catalogue import _


def bad_line() -> str:
    # Translators: follows a file name and line number. Keep the example as it is.
    return _(
        'Each line must be JSON like {"picture": "dog.jpg", "question": "Is it asleep?"}, with a '
        'slash or two backslashes between folders. If it has "follows", that is true or false.'
    )


def empty_batch() -> str:
    # Translators: follows a file name.
    return _("The file has no lines. Put one picture and a question on each line.")


def no_server() -> str:
    # Translators: keep the names of programs and the command.
    return _(
        "Questions need a vision model running on this computer, and none was found. Install "
        'Ollama and run "ollama pull qwen2.5vl:3b", or load a vision model in LM Studio or '
        "llama.cpp and start its server."
    )


def unreachable(host: str) -> str:
    # Translators: {host} is the address of a server. Keep the names of programs.
    return _(
        "No question server answers at {host}. Start Ollama, LM Studio or llama.cpp there, with a "
        "vision model, or check the address."
    ).format(host=host)


def no_model(address: str) -> str:
    # Translators: {address} is the address of a server.
    return _("The server at {address} lists no model. Load a vision model in it.").format(
        address=address
    )


def no_seeing_model(names: Sequence[str]) -> str:
    # Translators: {names} is a list of models. Keep --model.
    return _(
        "None of the server's models is known to see pictures: {names}. Add a vision model, or "
        "name one in Settings or with --model."
    ).format(names=", ".join(names[:5]))


def only_cloud(names: Sequence[str]) -> str:
    # Translators: {names} is a list of models. Keep --model.
    return _(
        "Each of the server's models runs on another computer, so none was used: {names}. Add a "
        "vision model, or name one in Settings or with --model."
    ).format(names=", ".join(names[:5]))


def cannot_see(name: str) -> str:
    # Translators: {name} is the name of a model. Keep --model.
    return _(
        "The server says that {name} cannot see pictures. Name a vision model in Settings or with "
        "--model."
    ).format(name=name)


def bad_address(address: str) -> str:
    # Translators: {address} is what the user typed. Keep the example.
    return _("{address} is not a server's address. Give one such as http://localhost:11434").format(
        address=address
    )


def bad_question(limit: int) -> str:
    # Translators: the question was empty or too long. {limit} is a number.
    return _("Ask a question of up to {limit} characters.").format(limit=limit)


def not_english() -> str:
    # Translators: keep --lang.
    return _("Ask in English, or first choose your language in Settings or with --lang.")


def refused(reason: str) -> str:
    # Translators: {reason} comes from the server, in English.
    return _(
        "The question server refused: {reason}. Check that its model can see pictures."
    ).format(reason=reason.rstrip("."))


def too_slow() -> str:
    # Translators: no answer came in time.
    return _("The question server is taking too long. Try again, or use a smaller model.")


def broke_off() -> str:
    # Translators: the connection was lost.
    return _(
        "The question server stopped before the answer was finished. Check that it is running, and"
        " ask again."
    )


def cut_short() -> str:
    # Translators: the answer reached its greatest length.
    return _("The answer was too long, and was cut short. Ask a narrower question.")


def no_answer() -> str:
    # Translators: the answer was empty.
    return _("The question model gave no answer. Ask in other words.")


def not_the_api() -> str:
    # Translators: keep OpenAI, the name of a company.
    return _("The server's reply is not in the OpenAI format. Check the server's address.")
