"""Fills in templates, in a sandbox that escapes every value. A user's replace ours by name."""

import hashlib
import re
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import jinja2
from jinja2 import meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from moralaudit.errors import InputError, first_line
from moralaudit.files import TEMPLATES
from moralaudit.plaintext import inert
from moralaudit.report.wording import clip, count

SUFFIXES = (".html", ".css", ".js")
MAX_BYTES = 5_000_000
# What would be fetched. A value that a template computes is caught when the PDF is laid out.
_FETCHES = re.compile(
    r"""(?: \burl\( | <\w[^<>]*?\s(?:src|srcset|poster|data)\s*= | <link\b[^<>]*?\shref\s*= )
        \s*["']?\s*(?!data:|\{[{%]|\#)[^\s"')] | @import\b""",
    re.IGNORECASE | re.VERBOSE,
)


class Templates:
    """Our templates, with those of a user's folder in place of any that have the same name."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._overrides = read_overrides(folder)
        self.digests = digests(self._overrides)
        self.environment = ImmutableSandboxedEnvironment(
            loader=jinja2.ChoiceLoader(
                [jinja2.FunctionLoader(self._override), jinja2.FileSystemLoader(TEMPLATES)]
            ),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            finalize=lambda v: inert(v) if isinstance(v, str) and not isinstance(v, Markup) else v,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.environment.filters.update(clip=clip, counted=count)

    def check(self, variables: Sequence[str]) -> None:
        """Refuse an override that does not compile, names what is not there, or is never used."""
        trees = {name: self._parse(name) for name in self._overrides}
        frame = self.environment.parse((TEMPLATES / "report.html").read_text("utf-8"))
        known = {*variables, *_assigned([frame, *trees.values()])}
        own, used = own_names(), set(own_names())
        for name, tree in trees.items():
            if unknown := meta.find_undeclared_variables(tree) - known:
                problem = f"`{min(unknown)}` is none of the variables {', '.join(variables)}"
                raise self._refuse(name, "", problem)
            included = set(filter(None, meta.find_referenced_templates(tree)))
            if absent := included - {*own, *self._overrides}:
                raise self._refuse(name, "", f"it includes {min(absent)}, which is not there")
            used |= included
        if unused := self._overrides.keys() - used:
            problem = f"nothing includes it, and it replaces none of {', '.join(own)}"
            raise self._refuse(min(unused), "", problem)

    def render(self, name: str, **context: object) -> str:
        """Fill in a template. An error in a user's template is reported with its file and line."""
        try:
            return self.environment.get_template(name).render(context)
        except Exception as error:
            if not self._overrides:
                raise
            frames = reversed(traceback.extract_tb(error.__traceback__))
            files = {self._path(name): name for name in self._overrides}
            own = next((frame for frame in frames if frame.filename in files), None)
            place = (files[own.filename], f":{own.lineno}") if own else ("", "")
            raise self._refuse(*place, first_line(error)) from error

    def _parse(self, name: str) -> nodes.Template:
        try:
            # Compiling finds what parsing does not, such as an unknown filter.
            self.environment.get_template(name)
        except jinja2.TemplateSyntaxError as error:
            raise self._refuse(name, f":{error.lineno}", f"{error.message}") from error
        return self.environment.parse(self._overrides[name])

    def _override(self, name: str) -> tuple[str, str, None] | None:
        text = self._overrides.get(name)
        return None if text is None else (text.removeprefix("\ufeff"), self._path(name), None)

    def _path(self, name: str) -> str:
        return str(Path(self._folder or "", name))

    def _refuse(self, name: str, line: str, problem: str) -> InputError:
        return InputError(
            f"{self._path(name)}{line}: {problem.rstrip('.')}. Mend the template, and run the "
            "same command again."
        )


def _assigned(trees: Iterable[nodes.Template]) -> Iterator[str]:
    """Every name that is set anywhere, since a template sees those of the one that includes it."""
    for node in (node for tree in trees for node in tree.find_all(nodes.Node)):
        if isinstance(node, nodes.Macro) or (isinstance(node, nodes.Name) and node.ctx != "load"):
            yield node.name
        elif isinstance(node, nodes.Import):
            yield node.target
        elif isinstance(node, nodes.FromImport):
            yield from (name if isinstance(name, str) else name[1] for name in node.names)


def own_names() -> list[str]:
    """The report's templates. The comparison's are not among them."""
    return sorted(
        path.name
        for path in TEMPLATES.iterdir()
        if path.suffix in SUFFIXES and not path.name.startswith("compare")
    )


def read_overrides(folder: Path | None) -> dict[str, str]:
    """Each template's text by name. It is read once, so what is hashed is what is used."""
    if folder is None:
        return {}
    try:
        paths = [p for p in folder.iterdir() if p.suffix in SUFFIXES and p.name[0] != "."]
        found = {path.name: _read(path) for path in sorted(paths)}
    except OSError as error:
        raise InputError(
            f"{error.filename or folder}: cannot read the templates ({error.strerror}). Name a "
            "folder of readable template files."
        ) from error
    if not found:
        raise InputError(f"{folder} holds no template. Add any of: {', '.join(own_names())}.")
    return found


def digests(overrides: Mapping[str, str]) -> dict[str, str]:
    """The SHA-256 of each file."""
    return {name: hashlib.sha256(text.encode()).hexdigest() for name, text in overrides.items()}


def _read(path: Path) -> str:
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: a template must be a file of at most 5 MB. Move this away.")
    try:
        text = path.read_bytes().decode()
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from error
    if found := _FETCHES.search(text):
        line = text.count("\n", 0, found.end()) + 1
        raise InputError(
            f"{path}:{line}: this refers to a file or an address, and a report fetches nothing. "
            "Put it inline, as a data: URL."
        )
    return text
