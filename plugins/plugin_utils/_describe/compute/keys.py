"""Migration keys, derived from the site's one secret. Private.

Nothing has to be stored or copied between nodes, and a run under --limit makes the same keys as a full one.
"""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime

from ..networks import as_address

# ansible-core requires cryptography, but ansible-test imports plugins without it.
with suppress(ImportError):
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
    from cryptography.hazmat.primitives.kdf.hkdf import HKDF
    from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

# Public keys let anyone test guesses of the secret offline, so it must be too long to guess.
SHORTEST_SECRET = 32
_FOREVER = 2**64 - 1
# RFC 5280's "no expiry". A date would only stop migrations: whoever has the secret can make another certificate.
_VALID = (datetime(2020, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC))
_LONGEST_COMMON_NAME = 64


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


class Authority:
    """A CA for one purpose. Ed25519 signs without chance, so each of its certificates is the same every time."""

    def __init__(self, secret: str, purpose: str) -> None:
        self._secret = secret
        self._purpose = purpose
        self._key = self._derive("authority")
        self._name = f"Nova migration CA for {purpose}"

    def certificate(self) -> str:
        signs_certificates = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
        return self._sign(self._name, self._key, [x509.BasicConstraints(ca=True, path_length=0), signs_certificates])

    def issue(self, host: str, dialled: str) -> tuple[str, str]:
        """A host's certificate, as both server and client, and its key."""
        key = self._derive(f"host {host}")
        address = as_address(dialled)
        extensions: list[x509.ExtensionType] = [
            x509.BasicConstraints(ca=False, path_length=None),
            x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]),
            x509.SubjectAlternativeName([x509.IPAddress(address) if address else x509.DNSName(dialled)]),
        ]
        pem = serialization.Encoding.PEM
        text = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()).decode()
        return self._sign(host[:_LONGEST_COMMON_NAME], key, extensions), text

    def _derive(self, whose: str) -> Ed25519PrivateKey:
        return Ed25519PrivateKey.from_private_bytes(derive(self._secret, f"tls {self._purpose} {whose}"))

    def _sign(self, subject: str, key: Ed25519PrivateKey, extensions: list[x509.ExtensionType]) -> str:
        issuer_name, subject_name = (
            x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)]) for name in (self._name, subject)
        )
        serial = int.from_bytes(derive(self._secret, f"serial {self._purpose} {subject}")[:16])
        builder = (
            x509.CertificateBuilder()
            .issuer_name(issuer_name)
            .subject_name(subject_name)
            .public_key(key.public_key())
            .serial_number(serial)
            .not_valid_before(_VALID[0])
            .not_valid_after(_VALID[1])
        )
        for extension in extensions:
            builder = builder.add_extension(extension, critical=isinstance(extension, x509.BasicConstraints))
        return builder.sign(self._key, None).public_bytes(serialization.Encoding.PEM).decode()
