"""Fetches a pinned file, carrying on from wherever an earlier try stopped."""

from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests

from seesay_engine.errors import SeesayError
from seesay_engine.models.store import wording as words
from seesay_engine.models.store.manifest import sha256_of
from seesay_engine.models.store.network import session
from seesay_engine.models.store.package import Progress, RemoteFile

_TIMEOUTS = (15, 120)
_CHUNK = 1 << 18


def download(file: RemoteFile, folder: Path, progress: Progress) -> None:
    """Leave `file` whole and checked in `folder`, or raise."""
    target = folder / file.name
    target.touch()
    if target.stat().st_size < file.size:
        try:
            _fetch_rest(file, target, progress)
        except requests.RequestException as error:
            status = error.response.status_code if error.response is not None else None
            raise SeesayError(words.download_failed(urlsplit(file.url).netloc, status)) from error
    if sha256_of(target) != file.sha256:
        target.unlink()
        raise SeesayError(words.wrong_download(file.name))


def _fetch_rest(file: RemoteFile, target: Path, progress: Progress) -> None:
    done = target.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={done}-"} if done else {})
    with session().get(file.url, headers=headers, stream=True, timeout=_TIMEOUTS) as reply:
        reply.raise_for_status()
        if reply.status_code != HTTPStatus.PARTIAL_CONTENT:
            done = 0
        with target.open("ab" if done else "wb") as output:
            for chunk in reply.iter_content(_CHUNK):
                done += output.write(chunk)
                if done > file.size:
                    return
                progress(done, file.size)
