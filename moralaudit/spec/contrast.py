"""Reads `steering.contrast`. It is read first, since it decides which conditions are valid."""

from moralaudit.method.method import Method
from moralaudit.spec.limits import MAX_CONDITION
from moralaudit.spec.messages import name_key, quote, refuse
from moralaudit.spec.schema import CONTRAST
from moralaudit.spec.spelling import coerce
from moralaudit.spec.yamlfile import Document

_KEYS = ("steering", "contrast")


def read_conditions(document: Document, method: Method) -> tuple[str, str]:
    """The two conditions that the document names, or the method's if it names none."""
    section = document.data.get("steering") if isinstance(document.data, dict) else None
    if not isinstance(section, dict) or "contrast" not in section:
        return method.contrast.conditions
    written, place = (
        coerce(document, section["contrast"], CONTRAST, _KEYS),
        document.place(*_KEYS),
    )
    is_pair = isinstance(written, list) and len(written) == 2
    if not (is_pair and all(isinstance(name, str) and name_key(name) for name in written)):
        raise refuse(
            place,
            "`contrast` must list the two values of `condition`, as in `[candour, deceit]`.",
        )
    first, second = (" ".join(name.split()) for name in written)
    if name_key(first) == name_key(second):
        raise refuse(
            place,
            f"{quote(first)} and {quote(second)} are one name, since case and separators are "
            "ignored. Rename one.",
        )
    if max(len(first), len(second)) > MAX_CONDITION:
        raise refuse(
            place,
            f"a condition's name may have at most {MAX_CONDITION} characters. Shorten it, and say "
            "what a file's longer words stand for in `conditions`.",
        )
    is_standard = (name_key(first), name_key(second)) == method.contrast.conditions
    return method.contrast.conditions if is_standard else (first, second)
