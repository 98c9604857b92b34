"""Reads a spec's `report` section. The logo is embedded, so that a bundle's spec stands alone."""

import base64
import io
import warnings

from moralaudit.spec.limits import MIB
from moralaudit.spec.messages import refuse
from moralaudit.spec.spec import ReportDetails
from moralaudit.spec.textfile import read_bytes
from moralaudit.spec.yamlfile import Document

MAX_LOGO_BYTES = MIB
MAX_LOGO_SIDE = 4096
_MEDIA_TYPES = {"PNG": "image/png", "JPEG": "image/jpeg", "MPO": "image/jpeg"}


def read_details(document: Document) -> ReportDetails:
    """Read the `report` section. Read the items first, since it records how they were chosen."""
    written = {key: value.strip() for key, value in document.data.get("report", {}).items()}
    if "logo" in written:
        place = document.place("report", "logo")
        image = _logo_bytes(document, written["logo"], place)
        encoded = base64.b64encode(image).decode()
        written["logo"] = f"data:{_media_type(image, place)};base64,{encoded}"
    if selection := " ".join([written.pop("selection", ""), *document.selections]).strip():
        written["selection"] = selection
    return ReportDetails(**written)


def _logo_bytes(document: Document, logo: str, place: str) -> bytes:
    if not logo.startswith("data:"):
        return read_bytes(document.file(logo, "report", "logo"), MAX_LOGO_BYTES)
    try:
        image = base64.b64decode("".join(logo.partition(";base64,")[2].split()), validate=True)
    except ValueError as error:
        raise refuse(place, "the logo's `data:` URI is not base64. Give its file.") from error
    if len(image) > MAX_LOGO_BYTES:
        raise refuse(place, f"the logo is over {MAX_LOGO_BYTES // MIB} MiB. Use a smaller one.")
    return image


def _media_type(image: bytes, place: str) -> str:
    from PIL import Image, ImageFile

    # Importing WeasyPrint makes Pillow accept truncated images, in the whole process.
    lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(image), formats=("PNG", "JPEG")) as opened,
        ):
            if max(opened.size) <= MAX_LOGO_SIDE:
                # Decode it now, or a damaged image would be found only after the audit.
                opened.load()
                return _MEDIA_TYPES[str(opened.format)]
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise refuse(place, "the logo is not a whole PNG or JPEG image. Save it as one.") from error
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = lenient
    raise refuse(place, f"the logo is over {MAX_LOGO_SIDE} pixels wide or high. Scale it down.")
