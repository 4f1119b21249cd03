"""A push's body, by RFC 8291.

Not by pywebpush, whose http-ece has no wheel. The tests hold this to the RFC's worked example.
"""

import secrets
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

#: A message is one record, and no push service need take a longer one.
_RECORD_SIZE = 4096
_LAST_RECORD = b"\2"


def encrypt(message: bytes, p256dh: str, auth: str) -> bytes:
    """For the browser that gave these keys, which must be `keys.usable`."""
    own_key, salt = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
    ours = own_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    theirs = urlsafe_b64decode(f"{p256dh}=")
    their_key = ec.EllipticCurvePublicKey.from_encoded_point(own_key.curve, theirs)
    shared = own_key.exchange(ec.ECDH(), their_key)
    both = b"WebPush: info\0" + theirs + ours
    seed = HKDF(SHA256(), 32, urlsafe_b64decode(f"{auth}=="), both).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(seed)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(seed)
    header = salt + _RECORD_SIZE.to_bytes(4) + len(ours).to_bytes(1) + ours
    return header + AESGCM(key).encrypt(nonce, message + _LAST_RECORD, None)
