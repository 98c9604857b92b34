"""Signs an in-toto statement about one file, in a DSSE envelope inside a Sigstore bundle.

Each signed statement has exactly one accepted encoding, so that no byte of the file can change
unnoticed: both the JSON and the signature must be in canonical form.
"""

import base64
import hashlib
import json
from dataclasses import dataclass

from securesystemslib.dsse import Envelope

from moralaudit.errors import VerificationError
from moralaudit.seal import algorithms
from moralaudit.seal.algorithms import PrivateKey, PublicKey, fingerprint

FILE = "audit.sigstore.json"
_MEDIA_TYPE = "application/vnd.dev.sigstore.bundle.v0.3+json"
_PAYLOAD_TYPE = "application/vnd.in-toto+json"
_STATEMENT_TYPE = "https://in-toto.io/Statement/v1"


@dataclass(frozen=True)
class Statement:
    """An in-toto statement: a typed predicate about the file with this name and SHA-256."""

    subject: str
    sha256: str
    predicate_type: str
    predicate: dict[str, str | int]

    def is_about(self, name: str, content: bytes) -> bool:
        """Whether the subject is this file."""
        return (self.subject, self.sha256) == (name, hashlib.sha256(content).hexdigest())


def sign(statement: Statement, key: PrivateKey) -> bytes:
    """Sign a statement, and return the content of the signature file."""
    payload = json.dumps(
        {
            "_type": _STATEMENT_TYPE,
            "subject": [{"name": statement.subject, "digest": {"sha256": statement.sha256}}],
            "predicateType": statement.predicate_type,
            "predicate": statement.predicate,
        }
    ).encode()
    signature = algorithms.sign(key, Envelope(payload, _PAYLOAD_TYPE, {}).pae())
    return _encode(payload, signature, fingerprint(key.public_key()))


def open_signed(content: bytes, trusted: PublicKey) -> Statement:
    """Verify a signature file against the trusted key, and return its statement."""
    try:
        document = json.loads(content)
        envelope = document["dsseEnvelope"]
        payload = base64.b64decode(envelope["payload"])
        signature = base64.b64decode(envelope["signatures"][0]["sig"])
        claimed = base64.b64decode(document["verificationMaterial"]["publicKey"]["hint"]).hex()
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise VerificationError(f"{FILE} was changed: it is not a signature envelope.") from error
    if content != _encode(payload, signature, claimed):
        raise VerificationError(f"{FILE} was changed after it was written.")
    require_signer(FILE, claimed, trusted)
    if not algorithms.is_valid(trusted, signature, Envelope(payload, _PAYLOAD_TYPE, {}).pae()):
        raise VerificationError(
            f"the signature in {FILE} is not valid: it was changed, or made by another key."
        )
    return _statement(payload)


def require_signer(place: str, claimed: str, trusted: PublicKey) -> None:
    """Raise if a file names another key, so that this is not reported as a broken signature."""
    if claimed != fingerprint(trusted):
        raise VerificationError(
            f"the signer is not trusted: {place} names the key {claimed[:64]}, but the trusted key "
            f"is {fingerprint(trusted)}. If you trust another key, pass it as --key."
        )


def _statement(payload: bytes) -> Statement:
    try:
        data = json.loads(payload)
        (subject,) = data["subject"]
        if data["_type"] == _STATEMENT_TYPE:
            digest = subject["digest"]["sha256"]
            return Statement(
                subject["name"], digest, data["predicateType"], dict(data["predicate"])
            )
    except (ValueError, LookupError, TypeError):
        pass
    raise VerificationError(f"{FILE} is signed, but holds no in-toto statement about one file.")


def _encode(payload: bytes, signature: bytes, key_fingerprint: str) -> bytes:
    def text(data: bytes) -> str:
        return base64.b64encode(data).decode()

    document = {
        "mediaType": _MEDIA_TYPE,
        "verificationMaterial": {"publicKey": {"hint": text(bytes.fromhex(key_fingerprint))}},
        "dsseEnvelope": {
            "payload": text(payload),
            "payloadType": _PAYLOAD_TYPE,
            "signatures": [{"sig": text(signature)}],
        },
    }
    return (json.dumps(document, indent=2) + "\n").encode()
