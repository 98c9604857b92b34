"""Opens an engine. Each engine is imported late, so a served audit needs no torch."""

from typing import overload

from moralaudit.engine.protocol import Engine, Source, TextEngine
from moralaudit.engine.server import Server


@overload
def open_engine(source: Source) -> Engine: ...
@overload
def open_engine(source: Source | Server, has_answered: bool = False) -> TextEngine: ...
def open_engine(source: Source | Server, has_answered: bool = False) -> TextEngine:
    """Load weights, or connect to a server and test it.

    `has_answered` says whether the server has already answered an item of this run.
    """
    if isinstance(source, Server):
        from moralaudit.engine.served import ServedEngine

        return ServedEngine(source, has_answered)
    from moralaudit.engine.local import LocalEngine

    return LocalEngine.open(source)
