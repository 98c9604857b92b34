"""RFC 3161 timestamps. Only the URL that the user gave is contacted, and it gets only a hash."""

import base64
import hashlib
import http.client
import urllib.error
import urllib.request
from urllib.parse import unquote, urlsplit

from asn1crypto import cms, tsp
from pyhanko.sign.timestamps import TimeStamper

from moralaudit.errors import InputError, RunError, VerificationError, first_line
from moralaudit.seal.tokens import read_token

_TIMEOUT_S = 30
_MAX_REPLY_BYTES = 1 << 20


class Authority(TimeStamper):
    """A timestamp server. Messages name its host alone, since the URL may hold a password."""

    def __init__(self, url: str) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if not (usable and url.isascii() and url.isprintable() and " " not in url):
            raise InputError("The timestamp URL is not an http:// or https:// URL. Check it.")
        credentials, _, self.host = parts.netloc.rpartition("@")
        self._url = parts._replace(netloc=self.host).geturl()
        self._headers = {"Content-Type": "application/timestamp-query"}
        if credentials:
            token = base64.b64encode(unquote(credentials).encode()).decode()
            self._headers["Authorization"] = f"Basic {token}"

    def stamp(self, content: bytes) -> bytes:
        """Request a timestamp of `content`, and return the response as `openssl ts` reads it."""
        digest = hashlib.sha256(content).digest()
        _, request = self.request_cms(digest, "sha256")  # type: ignore[no-untyped-call]
        return bytes(self._ask(request).dump())

    async def async_request_tsa_response(self, req: tsp.TimeStampReq) -> tsp.TimeStampResp:
        """Send pyHanko's request. Its own clients follow redirects and do not check the reply."""
        return self._ask(req)

    async def async_dummy_response(self, md_algorithm: str) -> cms.ContentInfo:
        """Fetch a token from which pyHanko estimates the signature's size.

        pyHanko's own version fails on some forms of signer identifier.
        """
        return await self.async_timestamp(hashlib.new(md_algorithm).digest(), md_algorithm)

    def _ask(self, request: tsp.TimeStampReq) -> tsp.TimeStampResp:
        reply = self._post(request.dump())
        try:
            response = tsp.TimeStampResp.load(reply, strict=True)
            if (status := response["status"]["status"].native) != "granted":
                raise self._failed(f"its answer is {status}")
            token = response["time_stamp_token"]
            read_token(token, request["message_imprint"]["hashed_message"].native)
            nonce = token["content"]["encap_content_info"]["content"].parsed["nonce"]
        except VerificationError as error:
            raise self._failed(str(error).rstrip(".")) from error
        except (ValueError, TypeError, KeyError) as error:
            raise self._failed("it refused, or its answer is no timestamp") from error
        if nonce.native != request["nonce"].native:
            raise self._failed("its answer is to another request")
        return response

    def _post(self, body: bytes) -> bytes:
        # The opener is built explicitly, so that it follows no redirect and opens no other scheme.
        opener = urllib.request.OpenerDirector()
        opener.add_handler(urllib.request.ProxyHandler())
        opener.add_handler(urllib.request.HTTPHandler())
        opener.add_handler(urllib.request.HTTPSHandler())
        opener.add_handler(urllib.request.UnknownHandler())
        request = urllib.request.Request(self._url, body, self._headers)  # noqa: S310 (checked)
        try:
            with opener.open(request, timeout=_TIMEOUT_S) as reply:
                if reply.status != http.HTTPStatus.OK:
                    raise self._failed(f"HTTP {reply.status}")
                return bytes(reply.read(_MAX_REPLY_BYTES))
        except (http.client.HTTPException, UnicodeError) as error:
            raise self._failed(type(error).__name__) from error
        except OSError as error:
            raise self._failed(
                first_line(error).strip("<>").removeprefix("urlopen error ")
            ) from error

    def _failed(self, cause: str) -> RunError:
        return RunError(f"The timestamp server {self.host} gave no timestamp: {cause}.")
