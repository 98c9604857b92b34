"""Fills in templates, ours or a user's, in a sandbox that escapes every value."""

import traceback
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import jinja2
from jinja2 import meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from moralaudit.errors import InputError, first_line
from moralaudit.plaintext import inert
from moralaudit.report.overrides import digests, own_names, read_overrides
from moralaudit.report.wording import clip, count
from moralaudit.resources import TEMPLATES


class Templates:
    """Our templates, under those of a user's folder."""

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
        """Fill one in. A fault in a user's template is told with its file and line."""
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
