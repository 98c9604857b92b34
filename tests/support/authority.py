"""A certificate authority and a timestamp server of the tests' own."""

import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler, HTTPServer

from asn1crypto import keys as asn1_keys
from asn1crypto import tsp
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat
from pyhanko.sign.timestamps import DummyTimeStamper

from moralaudit.seal.tokens import to_asn1

CA = x509.BasicConstraints(ca=True, path_length=None)


@cache
def key_of(name, kind="p256"):
    if kind == "p256":
        return ec.generate_private_key(ec.SECP256R1())
    return rsa.generate_private_key(65537, 2048)


def issue(name, key, issuer, *extensions, days=(-1, 30)):
    """The issuer is a name, whose P-256 key `key_of` gives."""
    subject, by = (x509.Name.from_rfc4514_string(f"CN={n}") for n in (name, issuer))
    start, end = (datetime.now(UTC) + timedelta(days=n) for n in days)
    builder = x509.CertificateBuilder(by, subject, key.public_key(), x509.random_serial_number())
    for extension in extensions:
        builder = builder.add_extension(extension, critical=True)
    builder = builder.not_valid_before(start).not_valid_after(end)
    return builder.sign(key_of(issuer), hashes.SHA256())


def root(name="Root"):
    return issue(name, key_of(name), name, CA)


def chain(key, **options):
    """The key's own certificate, an intermediate one, and the root."""
    middle = issue("Issuing", key_of("Issuing"), "Root", CA)
    return [issue("Model Risk", key, "Issuing", **options), middle, root()]


def pem(*certificates):
    return b"".join(c.public_bytes(Encoding.PEM) for c in certificates)


def private(key, passphrase=None, encoding=Encoding.PEM):
    lock = serialization.BestAvailableEncryption(passphrase) if passphrase else None
    return key.private_bytes(encoding, PrivateFormat.PKCS8, lock or serialization.NoEncryption())


@cache
def _stamper():
    key, usage = key_of("Clock", "rsa"), x509.ExtendedKeyUsage([x509.OID_TIME_STAMPING])
    held = asn1_keys.PrivateKeyInfo.load(private(key, encoding=Encoding.DER))
    return DummyTimeStamper(to_asn1(issue("Clock", key, "Root", usage)), held)


def stamp(request):
    return 200, _stamper().request_tsa_response(request).dump()


@contextmanager
def timestamp_server(answer=stamp):
    """Yields its host, and the list of the requests' paths and headers."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            seen.append((self.path, dict(self.headers)))
            body = self.rfile.read(int(self.headers["Content-Length"]))
            status, reply = answer(tsp.TimeStampReq.load(body))
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(reply)

        do_GET = do_POST  # noqa: N815

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield f"127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()
            thread.join()
