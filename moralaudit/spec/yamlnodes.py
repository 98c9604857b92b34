"""Parses YAML into nodes that know their size, so an alias bomb is refused before it expands.

The parser is libyaml, since a pure Python one takes too long on a spec with 10,000 scenarios.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from moralaudit.errors import InputError, first_line
from moralaudit.spec.limits import MAX_FILE_BYTES, MAX_VALUES
from moralaudit.spec.messages import quote, refuse

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STR = "tag:yaml.org,2002:str"
_ESCAPE_PAIR = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")


@dataclass(slots=True)
class YamlNode:
    """A scalar's text or a collection's children. In a mapping, keys and values alternate."""

    value: "str | list[YamlNode]"
    line: int
    plain: bool = False
    """Whether this is an unquoted scalar, which may stand for a number, a boolean or null."""
    mapping: bool = False
    values: int = 1
    characters: int = 0
    height: int = 0


def compose(text: str, path: Path, max_depth: int) -> YamlNode | None:
    """Parse a text's single document into its root node, or None if the text is empty."""
    text = _join_surrogate_pairs(text)
    try:
        return _Composer(text, path, max_depth).root()
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = min(mark.line if mark else 0, text.rstrip().count("\n")) + 1
        raise refuse(
            f"{path}:{line}",
            f"not valid YAML: {error.problem or error.context}. Check the indentation (plain "
            "spaces, not tabs or no-break ones), and put single quotes around text that holds "
            "`: `, `#` or `\\`, or starts with `{`.",
        ) from error
    except (yaml.YAMLError, ValueError) as error:
        line = text.encode(errors="replace").count(b"\n", 0, getattr(error, "position", 0)) + 1
        raise refuse(f"{path}:{line}", f"not valid YAML: {first_line(error)}.") from error


def _join_surrogate_pairs(text: str) -> str:
    """Join JSON's escaped surrogate pairs, as in an emoji, since libyaml rejects the halves."""
    if not text.lstrip().startswith(("{", "[")):
        return text

    def join(found: re.Match[str]) -> str:
        character = json.loads(f'"{found[0]}"')
        return found[0] if character == "\\" else f"\\U{ord(character):08x}"

    return _ESCAPE_PAIR.sub(join, text)


class _Composer:
    def __init__(self, text: str, path: Path, max_depth: int) -> None:
        self._text, self._path, self._max_depth = text, path, max_depth
        self._events: Iterator[Any] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, YamlNode] = {}
        self._values = 0
        self._characters_left = max(len(text), MAX_FILE_BYTES)
        self._may_have_comments = " #" in text

    def root(self) -> YamlNode | None:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root and node.value:
                    raise self._refuse(event, "a second document starts here. Remove its `---`.")
                root = root or node
        return root

    def _node(self, event: Any, depth: int, is_key: bool = False) -> YamlNode:
        if isinstance(event, yaml.AliasEvent):
            if (node := self._anchors.get(str(event.anchor))) is None:
                raise self._refuse(
                    event,
                    f"the alias {quote(event.anchor)} has no finished anchor above it. Add one, "
                    "or put quotes around text that starts with `*`.",
                )
            self._count(event, depth + node.height, node.values - is_key, node.characters)
            return node
        if event.tag not in (None, _STR):
            raise self._refuse(event, f"the tag {quote(event.tag)} is not allowed. Remove it.")
        if isinstance(event, yaml.ScalarEvent):
            self._count(event, depth, not is_key, len(event.value))
            node = self._scalar(event)
        else:
            self._count(event, depth, 1, 0)
            node = self._collection(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any) -> YamlNode:
        text, plain, end = event.value, not (event.style or event.tag), event.end_mark
        if plain and self._may_have_comments and " " in text:
            rest = self._lines[end.line][end.column : end.column + 60]
            if re.match(r" #\w", rest):
                raise self._refuse(
                    event,
                    f"YAML would drop {quote(rest.strip())} as a comment. Put quotes around the "
                    "text, or a space after the `#`.",
                )
        return YamlNode(text, event.start_mark.line + 1, plain, characters=len(text))

    def _collection(self, start: Any, depth: int) -> YamlNode:
        children: list[YamlNode] = []
        mapping = isinstance(start, yaml.MappingStartEvent)
        node = YamlNode(children, start.start_mark.line + 1, mapping=mapping)
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            is_key = mapping and len(children) % 2 == 0
            child = self._node(event, depth + 1, is_key)
            if mapping and start.flow_style and child.plain and not child.value and not is_key:
                raise self._refuse(
                    event,
                    f"{quote(children[-1].value if children[-1].plain else '?')} has no value. "
                    "Inside braces, put quotes around text that holds a comma or a brace.",
                )
            children.append(child)
            node.values += child.values - is_key
            node.characters += child.characters
            node.height = max(node.height, child.height + 1)
        return node

    def _count(self, event: Any, depth: int, values: int, characters: int) -> None:
        self._values += values
        self._characters_left -= characters
        if depth > self._max_depth:
            raise self._refuse(event, f"this is over {self._max_depth} levels deep. Flatten it.")
        if self._values > MAX_VALUES or self._characters_left < 0:
            raise self._refuse(
                event,
                f"with its aliases expanded the file has over {MAX_VALUES:,} values or "
                f"{MAX_FILE_BYTES:,} characters. Use fewer aliases, or fewer items.",
            )

    @cached_property
    def _lines(self) -> list[str]:
        return re.split("\r\n|[\r\n\x85\u2028\u2029]", self._text)

    def _refuse(self, event: Any, problem: str) -> InputError:
        return refuse(f"{self._path}:{event.start_mark.line + 1}", problem)
