"""The interface by which a run reports its progress to its caller."""


class Progress:
    """Receives a run's progress. This base class ignores it; a subclass can show it."""

    def note(self, message: str) -> None:
        """Receive a message that the user should read."""

    def begin(self, work: float) -> None:
        """Start on a loaded model, which has about `work` units of work to do."""

    def expect(self, work: float) -> None:
        """Revise the estimate: at most `work` units remain, in an audit that may stop early."""

    def step(self, stage: str) -> None:
        """Start a batch of the named stage."""

    def advance(self, work: float) -> None:
        """Count `work` more units as done."""

    def end(self) -> None:
        """Stop reporting on the current model, whether or not its work is complete."""
