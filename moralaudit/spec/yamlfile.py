"""Reads YAML 1.2 into plain data, and remembers the line of every value.

Only JSON's types come out: a date stays the text that was written, and any other tag is refused.
"""

import math
import os
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, SequenceNode

from moralaudit.errors import InputError, first_line
from moralaudit.spec.messages import quote, refuse
from moralaudit.spec.textfile import read_text

Keys = tuple[str | int, ...]
"""The way to a value from the top of a document."""

MAX_VALUES = 500_000
MAX_DEPTH = 20
_TAG = "tag:yaml.org,2002:"


@dataclass(frozen=True)
class Document:
    """A file's data, and where each part of it stands."""

    path: Path
    data: Any
    lines: dict[Keys, int]
    stored: bool = False
    """Whether it is a bundle's spec, which may lead to no other file."""

    def file(self, name: str, *keys: str | int) -> Path:
        """The file that a value names, relative to the document."""
        if self.stored:
            raise refuse(
                self.place(*keys), "a bundle's spec must stand alone, but this names another file."
            )
        path = self.path.parent / (name if "\0" in name else os.path.expanduser(name))
        if not os.path.isfile(path):
            raise refuse(
                self.place(*keys), f"there is no file {path}; paths are relative to the spec."
            )
        return path

    def place(self, *keys: str | int) -> str:
        """`file:line` of a value, or of its nearest parent that was written."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return f"{self.path}:{self.lines.get(keys, 1)}"


def read_yaml(path: Path) -> Document:
    """Read a file that holds one YAML document."""
    text = read_text(path)
    yaml = YAML(typ="safe", pure=True)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            root = yaml.compose(text)
    except MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        raise refuse(
            f"{path}:{mark.line + 1 if mark else 1}",
            f"not valid YAML: {error.problem or error.context}. Check the indentation (plain "
            "spaces, "
            "not tabs or no-break ones), and put quotes around text that holds `: ` or `#`.",
        ) from error
    except (YAMLError, RecursionError, AssertionError, ValueError, OverflowError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise refuse(f"{path}:{line}", f"not valid YAML: {first_line(error)}.") from error
    builder = _Builder(path, yaml)
    return Document(path, None if root is None else builder.value(root, ()), builder.lines)


class _Builder:
    def __init__(self, path: Path, yaml: YAML) -> None:
        self.lines: dict[Keys, int] = {}
        self._path = path
        self._yaml = yaml
        self._count = 0

    def value(self, node: Node, keys: Keys, depth: int = 0) -> Any:
        self.lines.setdefault(keys, node.start_mark.line + 1)
        self._count += 1
        if self._count > MAX_VALUES or depth > MAX_DEPTH:
            raise self._refuse(
                node,
                f"with its aliases expanded the file is over {MAX_DEPTH} levels deep or has over "
                f"{MAX_VALUES:,} values. Use fewer aliases, or move the items to a CSV file.",
            )
        kind = str(node.tag).removeprefix(_TAG)
        if isinstance(node, MappingNode) and kind == "map":
            return self._mapping(node, keys, depth + 1)
        if isinstance(node, SequenceNode) and kind == "seq":
            return [self.value(item, (*keys, i), depth + 1) for i, item in enumerate(node.value)]
        if isinstance(node.value, str) and kind in ("str", "timestamp", "value", "merge"):
            return self._text(node)
        if isinstance(node.value, str) and kind in ("null", "bool", "int", "float"):
            return self._scalar(node)
        raise self._refuse(node, f"the tag {quote(node.tag)} is not allowed. Remove it.")

    def _mapping(self, node: MappingNode, keys: Keys, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        first_at: dict[str, int] = {}
        for key_node, value_node in node.value:
            if not isinstance(key_node.value, str):
                raise self._refuse(key_node, "a key must be a plain word.")
            key = self._text(key_node)
            if key in first_at:
                raise self._refuse(
                    key_node,
                    f"duplicate key {quote(key)}, first on line {first_at[key]}. Keep one.",
                )
            first_at[key] = self.lines[(*keys, key)] = key_node.start_mark.line + 1
            value = self.value(value_node, (*keys, key), depth)
            if str(key_node.tag) != _TAG + "merge":
                own[key] = value
                continue
            for parent in value if isinstance(value, list) else [value]:
                if not isinstance(parent, dict):
                    raise self._refuse(key_node, "`<<` takes an alias of a mapping.")
                inherited = parent | inherited
        return inherited | own

    def _text(self, node: Node) -> str:
        try:
            # JSON writes an emoji as two escapes, which YAML leaves apart.
            return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16")
        except UnicodeError as error:
            raise self._refuse(node, "the text holds half of an escape pair. Remove it.") from error

    def _scalar(self, node: Node) -> Any:
        try:
            value = self._yaml.constructor.construct_object(node)
            if value is None or math.isfinite(value):
                return value
        except (ValueError, KeyError, IndexError, OverflowError):
            pass
        raise self._refuse(
            node, f"{quote(node.value)} is not a finite number. Write one, or quote it as text."
        )

    def _refuse(self, node: Node, problem: str) -> InputError:
        return refuse(f"{self._path}:{node.start_mark.line + 1}", problem)
