"""Every name that users' programs may rely on. fixtures/interface.txt only ever gains lines."""

import inspect
from collections.abc import Iterator
from dataclasses import fields, is_dataclass

import click

import moralaudit
from moralaudit.catalogue import METRICS
from moralaudit.cli.group import cli
from moralaudit.errors import ExitCode
from moralaudit.method.standard import STANDARD
from moralaudit.spec.schema import spec_schema
from moralaudit.spec.shapes import Schema


def names() -> set[str]:
    """A line for each."""
    return {
        *_commands(),
        *(f"exit {code.value} {code.name}" for code in ExitCode),
        *_keys(spec_schema(STANDARD, STANDARD.contrast.conditions), ""),
        *(f"metric {' '.join((kind.name, *kind.strata))}" for kind in METRICS.values()),
        *_python(),
    }


def _commands() -> Iterator[str]:
    for name, command in cli.commands.items():
        arguments = [str(p.name).upper() for p in command.params if isinstance(p, click.Argument)]
        yield " ".join(["command", name, *arguments])
        options = (p for p in command.params if isinstance(p, click.Option))
        yield from (f"command {name} {flag}" for option in options for flag in option.opts)


def _keys(schema: Schema, path: str) -> Iterator[str]:
    # The metrics have lines of their own.
    if path != "gates.metric":
        yield from (f"spec {path}: {choice}" for choice in schema.get("enum", ()))
    forms = [form["then"] for form in schema.get("allOf", ())]
    for form in filter(None, (schema.get("items"), *forms)):
        yield from _keys(form, path)
    if path.endswith(".outputs"):
        yield from _keys(schema["additionalProperties"], f"{path}.NAME")
    for name, inner in schema.get("properties", {}).items():
        key = f"{path}.{name}".lstrip(".")
        yield f"spec {key}"
        # `models` is a list of what `model` takes.
        if key != "models":
            yield from _keys(inner, key)


def _python() -> Iterator[str]:
    for name in moralaudit.__all__:
        yield f"python {name}"
        thing = getattr(moralaudit, name)
        if inspect.isfunction(thing):
            yield from (f"python {name}({own})" for own in inspect.signature(thing).parameters)
        elif is_dataclass(thing):
            members = [*(field.name for field in fields(thing)), *vars(thing)]
            yield from (f"python {name}.{own}" for own in members if not own.startswith("_"))
