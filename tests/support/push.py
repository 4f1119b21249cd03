"""A push service on loopback, which reads what it is sent as a real one and its browser would."""

import json
import secrets
import ssl
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

import jwt
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.support.serving import InAThread

CURVE = ec.SECP256R1()
_POINT = (serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint)


class Device:
    """A browser's end of a subscription. It shares no code with the site's."""

    def __init__(self, host="127.0.0.1", site_key=None):
        self.endpoint, self.site_key = f"https://{host}/push/{secrets.token_hex(8)}", site_key
        self._key, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(*_POINT)
        #: Each message, with its `headers` and `claims`.
        self.got = []

    @property
    def subscription(self):
        keys = {"p256dh": _encoded(self._point), "auth": _encoded(self._auth)}
        return {"endpoint": self.endpoint, "keys": keys}

    @property
    def titles(self):
        return [each["title"] for each in self.got]

    def decrypt(self, body):
        """By RFC 8291."""
        salt, point, sealed = body[:16], body[21:86], body[86:]
        sender = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)
        shared = self._key.exchange(ec.ECDH(), sender)
        seed = _derived(shared, self._auth, b"WebPush: info\0" + self._point + point, 32)
        key = _derived(seed, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = _derived(seed, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


class PushService(InAThread, ThreadingHTTPServer):
    """`answers` are a status and headers for the next requests. For None, it says nothing."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host, self.certificate = f"127.0.0.1:{self.server_port}", folder / "push.pem"
        self.devices, self.answers, self.requests = {}, [], 0
        self.hang_up = threading.Event()
        self.certificate.write_bytes(_self_signed())
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self.certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def device(self, site_key):
        device = Device(self.host, site_key)
        self.devices[device.endpoint] = device
        return device


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        service.requests += 1
        answer = service.answers.pop(0) if service.answers else self._deliver(body)
        if answer is None:
            service.hang_up.wait()
            return
        status, headers = answer
        self.send_response(status)
        for name, value in (headers | {"Content-Length": "0"}).items():
            self.send_header(name, value)
        self.end_headers()

    def _deliver(self, body):
        origin = f"https://{self.server.host}"
        device = self.server.devices[origin + self.path]
        scheme, _, fields = self.headers["Authorization"].partition(" ")
        vapid = dict(field.strip().split("=", 1) for field in fields.split(","))
        if (scheme, vapid["k"]) != ("vapid", device.site_key):
            return 403, {}
        point = urlsafe_b64decode(f"{device.site_key}=")
        key = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)
        claims = jwt.decode(vapid["t"], key, ["ES256"], audience=origin)
        device.got.append(device.decrypt(body) | {"headers": self.headers, "claims": claims})
        return 201, {}

    def log_message(self, *args):
        pass


def _encoded(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _derived(secret, salt, info, length):
    return HKDF(hashes.SHA256(), length, salt, info).derive(secret)


def _self_signed():
    key, name = ec.generate_private_key(CURVE), x509.Name.from_rfc4514_string("CN=push")
    valid = datetime(2020, 1, 1, tzinfo=UTC), datetime(2099, 1, 1, tzinfo=UTC)
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *valid)
        .add_extension(address, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
