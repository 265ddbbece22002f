"""HTTP that trusts the certificates which the system trusts, such as a company proxy's."""

import ssl
from typing import Any

import requests
import truststore
from requests.adapters import HTTPAdapter


class _SystemTrust(HTTPAdapter):
    def __init__(self) -> None:
        super().__init__()
        self._context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def build_connection_pool_key_attributes(self, *given: Any, **named: Any) -> Any:
        host, pool = super().build_connection_pool_key_attributes(*given, **named)
        return host, {**pool, "ssl_context": self._context}


def session() -> requests.Session:
    # Not truststore's injection, which would change TLS for a program that imports Seesay.
    made = requests.Session()
    made.mount("https://", _SystemTrust())
    return made
