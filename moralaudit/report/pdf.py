"""The HTML report as a PDF. Rendering fetches nothing and reads no local file."""

import contextlib
import io
from types import ModuleType

from moralaudit.errors import RunError, first_line

INSTALL = "apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-dejavu-core"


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


def render_pdf(html: str) -> bytes:
    """Lay the report out on pages."""
    weasyprint = require_weasyprint()
    fetcher = weasyprint.urls.URLFetcher(allowed_protocols={"data"}, fail_on_errors=True)
    try:
        return bytes(weasyprint.HTML(string=html, url_fetcher=fetcher).write_pdf())
    except weasyprint.urls.FatalURLFetchingError as error:
        raise RunError(f"The report refers to something outside itself: {error}") from error
