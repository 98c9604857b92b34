"""How a run tells its caller what it is doing."""


class Progress:
    """Receives a run's progress. This one ignores it; subclass it to show it."""

    def note(self, message: str) -> None:
        """Something that the user should read."""

    def begin(self, work: float) -> None:
        """A model is loaded, and has about this much to do."""

    def expect(self, work: float) -> None:
        """At most this much is left, in an audit that may stop early."""

    def step(self, stage: str) -> None:
        """A batch of this stage starts."""

    def advance(self, work: float) -> None:
        """This much more is done."""

    def end(self) -> None:
        """The model's work is over, finished or not."""
