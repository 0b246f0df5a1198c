"""The site's CA certificates. Private."""

from __future__ import annotations

from contextlib import suppress

from ..node import Node
from ..site_files import site_path

# ansible-core requires it, but its sanity tests import plugins without it.
with suppress(ImportError):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization

_PEM_MARK = b"-----BEGIN"


def _certificates(node: Node, given: object) -> list[x509.Certificate]:
    """Only the certificates are kept, so a private key in the same file reaches no node. Raises ValueError."""
    if not isinstance(given, str):
        raise ValueError("must be PEM text or a path")
    data = given.encode()
    if _PEM_MARK not in data:
        path = site_path(node.values, given)
        try:
            data = path.read_bytes()
        except OSError as error:
            raise ValueError(f"is neither PEM text nor a file that can be read: {error}") from None
    # The library would pass over the last certificate of a bundle that was cut short.
    if data.count(_PEM_MARK) != data.count(b"-----END"):
        raise ValueError("is cut short")
    try:
        return x509.load_pem_x509_certificates(data) if _PEM_MARK in data else [x509.load_der_x509_certificate(data)]
    except ValueError:
        raise ValueError("holds no certificate, or a damaged one") from None


def describe_certificates(node: Node) -> None:
    given = node.values.lookup("base_ca_certificates")
    # One file each, as OpenSSL's hashed directory needs, and named by content, so that their order is of no account.
    texts = {}
    for number, item in enumerate(given.value or (), 1):
        try:
            for certificate in _certificates(node, item):
                name = certificate.fingerprint(hashes.SHA256()).hex()[:16]
                path = f"{node.platform.path('ca-anchors')}/overcloud-{name}.crt"
                texts[path] = certificate.public_bytes(serialization.Encoding.PEM).decode()
        except ValueError as error:
            node.refuse(given.variable, f"item {number} {error}")
    if texts:
        node.packages("ca-certificates")
    for path in sorted(texts):
        node.file(path, texts[path])
    node.step("ca_trust", "CA bundle", spec={"argv": [node.platform.path("ca-update")]}, reads=sorted(texts))
