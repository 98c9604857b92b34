"""The HTML report as a PDF. Rendering fetches nothing and reads no local file."""

import contextlib
import io
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from moralaudit.errors import RunError, first_line
from moralaudit.report import glyphs

INSTALL = "apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core"
_NOTE_STYLE = f'@page {{ @top-center {{ content: "{glyphs.NOTE}"; font: 6.5pt "DejaVu Sans" }} }}'


def require_weasyprint() -> ModuleType:
    """Import WeasyPrint. Call it before an audit, so that a missing library costs no work."""
    try:
        # Without Pango it prints advice to stdout, which is for results.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as error:
        raise RunError(
            f"The PDF report needs Pango ({first_line(error)[:120]}). On Debian or Ubuntu run "
            f"`sudo {INSTALL}`; on macOS, `brew install pango`."
        ) from error
    module: ModuleType = weasyprint
    return module


def fits_one_page(html: str) -> bool:
    """Whether some HTML takes no more than one page in print."""
    with _document(html) as document:
        return len(document.render().pages) == 1


def render_pdf(html: str, results_json: str | None = None) -> bytes:
    """Lay the report out as PDF/A-3b, with results.json attached."""
    # Trying the characters alone is quick, and saves laying a long report out twice.
    unusual = " ".join(sorted(c for c in set(html) if not c.isascii()))
    _, lacking = _lay_out(f"<p style='font-family: DejaVu Sans'>{unusual}</p>", set(), None)
    while True:
        pdf, missed = _lay_out(html, lacking, results_json)
        if not missed:
            return pdf
        if missed <= lacking or any(character.isascii() for character in missed):
            raise RunError(
                f"No font has {glyphs.stand_in(min(missed), missed)}, which the report needs. "
                f"Run `sudo {INSTALL}`, then the same command again."
            )
        lacking |= missed


def _lay_out(html: str, lacking: set[str], results_json: str | None) -> tuple[bytes, set[str]]:
    """The PDF, and the characters in it that have no glyph."""
    weasyprint = require_weasyprint()
    options: dict[str, object] = {"pdf_variant": "pdf/a-3b", "finisher": _no_smoothing}
    if lacking:
        html = glyphs.stand_in(html, lacking)
        options["stylesheets"] = [weasyprint.CSS(string=_NOTE_STYLE)]
    if results_json is not None:
        options["attachments"] = [
            weasyprint.Attachment(
                file_obj=io.BytesIO(results_json.encode()),
                name="results.json",
                description="Every figure and verdict of this audit",
                relationship="Data",
            )
        ]
    with _document(html) as document, glyphs.missing_glyphs() as missed:
        return bytes(document.write_pdf(**options)), missed


@contextlib.contextmanager
def _document(html: str) -> Iterator[Any]:
    """The HTML for WeasyPrint to lay out, which may refer to nothing but data: URLs."""
    weasyprint = require_weasyprint()
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    try:
        yield weasyprint.HTML(string=html, url_fetcher=fetcher)
    except weasyprint.urls.FatalURLFetchingError as error:
        raise RunError(
            f"The report refers to something outside itself ({first_line(error)[:200]}). Put it "
            "in the template as a data: URL."
        ) from error


def _no_smoothing(_: object, pdf: Any) -> None:
    """PDF/A forbids the flag that WeasyPrint sets on every logo and colour emoji."""
    for entry in pdf.objects:
        getattr(entry, "extra", {}).pop("Interpolate", None)
