"""The key with which the site signs its pushes, and the keys that a browser hands over."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.crypto import salted_hmac

_CURVE = ec.SECP256R1()


def private() -> ec.EllipticCurvePrivateKey:
    """Derived from the secret key, which every process shares and every backup holds."""
    digest = salted_hmac("alerts.keys", "vapid", algorithm="sha256").digest()
    return ec.derive_private_key(int.from_bytes(digest) % (_CURVE.group_order - 1) + 1, _CURVE)


def public() -> str:
    point = private().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def usable(p256dh: str, auth: str) -> bool:
    """Each is URL-safe base64, without its padding."""
    if not re.fullmatch(r"[\w-]{87} [\w-]{22}", f"{p256dh} {auth}", re.ASCII):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, urlsafe_b64decode(f"{p256dh}="))
    except ValueError:
        return False
    return True
