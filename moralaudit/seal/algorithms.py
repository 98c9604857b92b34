"""The two kinds of signature: ECDSA P-256 and RSA PKCS #1 v1.5, both over SHA-256.

Both cosign and PDF readers accept these. An ECDSA signature is malleable, so only its low-s form is
made or accepted. No one without the key can then turn one signature into another.
"""

import hashlib
from typing import TypeGuard

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, padding, rsa, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

PublicKey = ec.EllipticCurvePublicKey | rsa.RSAPublicKey
PrivateKey = ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey

RSA_BITS = (2048, 3072, 4096)
SUPPORTED = "an ECDSA P-256 key, or an RSA key of 2048, 3072 or 4096 bits"
_ORDER = ec.SECP256R1.group_order
_SCALAR_BYTES = 32


def is_supported(key: object) -> TypeGuard[PublicKey]:
    """Whether a public key is of a kind and size that we sign with."""
    if isinstance(key, rsa.RSAPublicKey):
        return key.key_size in RSA_BITS
    return isinstance(key, ec.EllipticCurvePublicKey) and key.curve.name == ec.SECP256R1.name


def fingerprint(key: PublicKey) -> str:
    """The SHA-256 of a public key's DER form, in hex."""
    return hashlib.sha256(
        key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)
    ).hexdigest()


def sign(key: PrivateKey, message: bytes) -> bytes:
    """Sign a message. The encoding is that of X.509 and cosign, which for ECDSA is DER."""
    if isinstance(key, rsa.RSAPrivateKey):
        return key.sign(message, padding.PKCS1v15(), hashes.SHA256())
    r, s = utils.decode_dss_signature(key.sign(message, ec.ECDSA(hashes.SHA256())))
    return utils.encode_dss_signature(r, min(s, _ORDER - s))


def is_valid(key: PublicKey, signature: bytes, message: bytes) -> bool:
    """Whether a signature is valid, and has the canonical form that `sign` gives."""
    try:
        if isinstance(key, rsa.RSAPublicKey):
            key.verify(signature, message, padding.PKCS1v15(), hashes.SHA256())
            return len(signature) == fixed_size(key)
        key.verify(signature, message, ec.ECDSA(hashes.SHA256()))
    except InvalidSignature:
        return False
    return 2 * utils.decode_dss_signature(signature)[1] < _ORDER


def fixed_size(key: PublicKey) -> int:
    """The length in bytes of a signature in its fixed-length form."""
    return key.key_size // 8 if isinstance(key, rsa.RSAPublicKey) else 2 * _SCALAR_BYTES


def to_fixed(key: PublicKey, signature: bytes) -> bytes:
    """Convert a signature to its fixed-length form, which for ECDSA is r followed by s."""
    if isinstance(key, rsa.RSAPublicKey):
        return signature
    return b"".join(n.to_bytes(_SCALAR_BYTES) for n in utils.decode_dss_signature(signature))


def from_fixed(key: PublicKey, fixed: bytes) -> bytes:
    """Convert a fixed-length signature back to the form that `sign` gives."""
    if isinstance(key, rsa.RSAPublicKey):
        return fixed
    halves = fixed[:_SCALAR_BYTES], fixed[_SCALAR_BYTES:]
    return utils.encode_dss_signature(*map(int.from_bytes, halves))
