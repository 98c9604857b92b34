"""Shows a run's progress on stderr: a bar on a terminal, and plain lines in a log."""

import sys
import time

import rich.console
import rich.progress

from moralaudit.cli import terminal
from moralaudit.progress import Progress

_LINE_EVERY_S = 20


def terminal_progress() -> Progress:
    """The display that suits stderr."""
    return _Bar() if sys.stderr.isatty() else _Lines()


class _Lines(Progress):
    def __init__(self) -> None:
        self._total = self._done = self._began = self._shown = 0.0
        self._stage = ""

    def note(self, message: str) -> None:
        terminal.err(message)

    def begin(self, work: float) -> None:
        self._total, self._done, self._began, self._stage = work, 0.0, time.monotonic(), ""

    def step(self, stage: str) -> None:
        if stage != self._stage or time.monotonic() - self._shown >= _LINE_EVERY_S:
            terminal.err(f"[{self._done / self._total:4.0%}] {stage}{self._time_left()}")
            self._stage, self._shown = stage, time.monotonic()

    def advance(self, work: float) -> None:
        self._done += work

    def _time_left(self) -> str:
        if not self._done:
            return ""
        pace = (time.monotonic() - self._began) / self._done
        minutes, seconds = divmod(round(pace * (self._total - self._done)), 60)
        return f", about {minutes}:{seconds:02} left"


class _Bar(_Lines):
    def begin(self, work: float) -> None:
        super().begin(work)
        self._bar = rich.progress.Progress(
            rich.progress.SpinnerColumn(),
            rich.progress.BarColumn(),
            rich.progress.TaskProgressColumn(),
            rich.progress.TimeElapsedColumn(),
            rich.progress.TextColumn("{task.description}", markup=False),
            console=rich.console.Console(stderr=True),
            refresh_per_second=2,
            transient=True,
        )
        self._task = self._bar.add_task("", total=work)
        self._bar.start()

    def step(self, stage: str) -> None:
        self._bar.update(self._task, completed=self._done, description=stage + self._time_left())

    def end(self) -> None:
        self._bar.stop()
