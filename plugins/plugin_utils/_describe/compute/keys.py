"""Migration keys, derived from the site's one secret. Private.

Nothing has to be stored or copied between nodes, and a run under --limit makes the same keys as a full one.
"""

from __future__ import annotations

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

# Public keys let anyone test guesses of the secret offline, so it must be too long to guess.
SHORTEST_SECRET = 32
_FOREVER = 2**64 - 1


def derive(secret: str, purpose: str) -> bytes:
    return HKDF(hashes.SHA256(), 32, salt=b"overcloud.fleet", info=purpose.encode()).derive(secret.encode())


def ssh_key(secret: str, purpose: str) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(derive(secret, f"ssh {purpose}"))


def public_text(key: Ed25519PrivateKey) -> str:
    return key.public_key().public_bytes(serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH).decode()


def private_text(key: Ed25519PrivateKey) -> str:
    encoding, layout = serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH
    return key.private_bytes(encoding, layout, serialization.NoEncryption()).decode()


def host_certificate(authority: Ed25519PrivateKey, host: Ed25519PrivateKey, names: list[str]) -> str:
    certificate = (
        serialization.SSHCertificateBuilder()
        .public_key(host.public_key())
        .type(serialization.SSHCertificateType.HOST)
        .key_id(names[0].encode())
        .valid_principals([name.encode() for name in names])
        .valid_after(0)
        .valid_before(_FOREVER)
        .sign(authority)
    )
    return certificate.public_bytes().decode()
