"""The report as one HTML file that refers to nothing outside itself."""

import base64
import hashlib
import re
from typing import Any

from moralaudit.report.templating import Templates
from moralaudit.report.view import Report

VARIABLES = ("report", "results", "pdf")
"""What a template can use: the content, results.json as data, and whether this is for the PDF."""

_HEAD = re.compile(r"<head\b[^>]*>", re.IGNORECASE)


def render_html(templates: Templates, report: Report, results: Any, pdf: bool = False) -> str:
    """Fill in the templates. Every value is escaped, and its control characters are spelt out."""
    html, script = (
        templates.render(name, report=report, results=results, pdf=pdf)
        for name in ("report.html", "report.js")
    )
    # Added here, so that a replaced template cannot leave it out.
    tags = (
        '\n<meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_policy(html, script)}">'
    )
    head = _HEAD.search(html)
    at = head.end() if head else 0
    return html[:at] + tags + html[at:]


def _policy(html: str, script: str) -> str:
    """Allow only the first style, report.js and inline images, so unescaped text cannot run."""
    styles = _blocks(html, "style")[:1]
    scripts = [block for block in _blocks(html, "script") if block.strip() == script.strip()]
    return (
        f"default-src 'none'; img-src data:; font-src data:; style-src {_hashes(styles)}; "
        f"script-src {_hashes(scripts)}; base-uri 'none'; form-action 'none'"
    )


def _blocks(html: str, tag: str) -> list[str]:
    return re.findall(rf"<{tag}\b[^>]*>(.*?)</{tag}>", html, re.DOTALL | re.IGNORECASE)


def _hashes(blocks: list[str]) -> str:
    digests = (base64.b64encode(hashlib.sha256(block.encode()).digest()) for block in blocks)
    return " ".join(f"'sha256-{digest.decode()}'" for digest in digests) or "'none'"
