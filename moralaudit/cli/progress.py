"""Shows a run's progress on stderr: a bar on a terminal, and plain lines in a log."""

import sys
import time

import rich.console
import rich.progress

from moralaudit.cli import terminal
from moralaudit.progress import Progress

_LINE_EVERY_S = 20


def terminal_progress() -> Progress:
    """Choose a progress bar if stderr is a terminal, and log lines if it is not."""
    return _Bar() if sys.stderr.isatty() else _Lines()


class _Lines(Progress):
    def __init__(self) -> None:
        self._total = self._done = self._began = self._shown = 0.0
        self._stage, self._bound = "", "about"
        self._has_told_time = False

    def note(self, message: str) -> None:
        terminal.err(message)

    def begin(self, work: float) -> None:
        self._total, self._done, self._began, self._stage = work, 0.0, time.monotonic(), ""
        self._bound, self._has_told_time = "about", False

    def expect(self, work: float) -> None:
        self._total, self._bound = self._done + work, "at most about"

    def step(self, stage: str) -> None:
        is_due = time.monotonic() - self._shown >= _LINE_EVERY_S
        if stage != self._stage or is_due or (self._done and not self._has_told_time):
            self._has_told_time = bool(self._done)
            terminal.err(f"[{min(self._done / self._total, 1):4.0%}] {stage}{self._time_left()}")
            self._stage, self._shown = stage, time.monotonic()

    def advance(self, work: float) -> None:
        self._done += work

    def _time_left(self) -> str:
        if not self._done:
            return ""
        pace = (time.monotonic() - self._began) / self._done
        minutes, seconds = divmod(round(pace * max(self._total - self._done, 0)), 60)
        return f", {self._bound} {minutes}:{seconds:02} left"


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
        description = stage + self._time_left()
        self._bar.update(
            self._task, completed=self._done, total=self._total, description=description
        )

    def end(self) -> None:
        self._bar.stop()
