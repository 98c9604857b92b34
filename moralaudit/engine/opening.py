"""The one place that opens an engine. Each is imported late, so a served audit needs no torch."""

from typing import overload

from moralaudit.engine.protocol import Engine, Source, TextEngine
from moralaudit.engine.server import Server


@overload
def open_engine(source: Source) -> Engine: ...
@overload
def open_engine(source: Source | Server, has_answered: bool = False) -> TextEngine: ...
def open_engine(source: Source | Server, has_answered: bool = False) -> TextEngine:
    """Load weights, or greet a server. `has_answered` is true if it has answered in this run."""
    if isinstance(source, Server):
        from moralaudit.engine.served import ServedEngine

        return ServedEngine(source, has_answered)
    from moralaudit.engine.local import LocalEngine

    return LocalEngine.open(source)
