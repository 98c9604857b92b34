"""Reads YAML into plain data by the rules of version 1.2, and remembers the line of every value.

Only JSON's types come out: a date stays the text that was written, and tags are refused.
"""

import math
import os
import re
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

from moralaudit.errors import InputError
from moralaudit.spec.limits import (
    MAX_DEPTH,
    MAX_LIST,
    MAX_NUMBER,
    MAX_STORED_BYTES,
    MAX_STORED_DEPTH,
)
from moralaudit.spec.messages import quote, refuse, suggest
from moralaudit.spec.textfile import read_text
from moralaudit.spec.yamlnodes import YamlNode, compose

Keys = tuple[str | int, ...]
"""The path of keys and indices from the root of a document to a value."""

_WORDS = {"": None, "~": None} | {
    spelling: value
    for word, value in (("null", None), ("true", True), ("false", False))
    for spelling in (word, word.title(), word.upper())
}
_WHOLE = re.compile(r"[-+]?[0-9]+(?:_[0-9]+)*")
_OTHER_BASE = re.compile(r"0o[0-7]+|0x[0-9a-fA-F]+")
_FRACTION = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")


@dataclass(frozen=True)
class Document:
    """A YAML file's data, and the line of each value in it."""

    path: Path
    data: Any
    lines: dict[Keys, int]
    unquoted: dict[Keys, str] = field(default_factory=dict)
    """The spelling of each short unquoted scalar, since `1.10` or `no` may be meant as text."""
    stored: bool = False
    """Whether this is a bundle's spec, which may not refer to any other file."""
    notes: list[str] = field(default_factory=list)
    """What was assumed or skipped in reading the files that the document names."""
    selections: list[str] = field(default_factory=list)
    """A sentence for each list of items that is a subset of its file, on how it was chosen."""

    def file(self, name: str, *keys: str | int) -> Path:
        """Resolve a file's name relative to the document, and refuse a missing file."""
        place = self.place(*keys)
        if self.stored:
            raise refuse(place, "a bundle's spec must stand alone, but this names another file.")
        path = self.path.parent / (name if "\0" in name else os.path.expanduser(name))
        if os.path.isfile(path):
            return path
        hint = ""
        if "\\" in name:
            hint = " Write paths with `/`."
        elif os.path.isdir(path.parent) and os.access(path.parent, os.R_OK):
            near = (p.name for p in islice(path.parent.iterdir(), MAX_LIST) if p != self.path)
            hint = f" {suggest(path.name, near, or_list=False)}".rstrip()
        raise refuse(place, f"there is no file {path}; paths are relative to the spec.{hint}")

    def place(self, *keys: str | int) -> str:
        """The `file:line` of a value, or of its nearest ancestor that the file has."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return f"{self.path}:{self.lines.get(keys, 1)}"


def read_yaml(path: Path, stored: bool = False) -> Document:
    """Read a file that holds one YAML document."""
    if stored:
        return parse_yaml(read_text(path, MAX_STORED_BYTES), path, stored=True)
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path, stored: bool = False, as_text: bool = False) -> Document:
    """Parse YAML text. With `as_text`, numbers and booleans stay the text that was written."""
    root = compose(text, path, MAX_STORED_DEPTH if stored else MAX_DEPTH)
    builder = _Builder(path, as_text)
    data = None if root is None else builder.value(root, ())
    return Document(path, data, builder.lines, builder.unquoted, stored)


def plain_value(text: str) -> Any:
    """The value of an unquoted scalar. A number that is not finite stays text."""
    if len(text) > MAX_NUMBER:
        return text
    if _WHOLE.fullmatch(text):
        return int(text)
    if _OTHER_BASE.fullmatch(text):
        return int(text, 0)
    if _FRACTION.fullmatch(text) and math.isfinite(float(text)):
        return float(text)
    return _WORDS.get(text, text)


class _Builder:
    def __init__(self, path: Path, as_text: bool) -> None:
        self.lines: dict[Keys, int] = {}
        self.unquoted: dict[Keys, str] = {}
        self._path = path
        self._as_text = as_text

    def value(self, node: YamlNode, keys: Keys) -> Any:
        self.lines.setdefault(keys, node.line)
        if node.mapping and isinstance(node.value, list):
            return {
                key: self._entry(key_node, value, (*keys, key))
                for key, (key_node, value) in self._entries(node.value).items()
            }
        if isinstance(node.value, list):
            return [self.value(item, (*keys, i)) for i, item in enumerate(node.value)]
        if not node.plain or len(node.value) > MAX_NUMBER:
            return node.value
        value = plain_value(node.value)
        if self._as_text:
            return None if value is None else node.value
        self.unquoted[keys] = node.value
        return value

    def _entry(self, key: YamlNode, value: YamlNode, keys: Keys) -> Any:
        self.lines[keys] = key.line
        return self.value(value, keys)

    def _entries(self, children: list[YamlNode]) -> dict[str, tuple[YamlNode, YamlNode]]:
        """Map each key to its key node and value node, including those that `<<` merges in."""
        own: dict[str, tuple[YamlNode, YamlNode]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise self._refuse(key, "a key must be a plain word. Put quotes around braces.")
            if key.value in own:
                first = own[key.value][0].line
                raise self._refuse(
                    key, f"duplicate key {quote(key.value)}, first on line {first}. Keep one."
                )
            own[key.value] = key, value
        if "<<" not in own or not own["<<"][0].plain:
            return own
        key, value = own.pop("<<")
        inherited: dict[str, tuple[YamlNode, YamlNode]] = {}
        for parent in [value] if value.mapping or isinstance(value.value, str) else value.value:
            if isinstance(parent.value, str) or not parent.mapping:
                raise self._refuse(key, "`<<` takes an alias of a mapping.")
            for name, entry in self._entries(parent.value).items():
                inherited.setdefault(name, entry)
        return inherited | own

    def _refuse(self, node: YamlNode, problem: str) -> InputError:
        return refuse(f"{self._path}:{node.line}", problem)
