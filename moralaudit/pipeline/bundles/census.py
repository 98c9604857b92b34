"""Which records a finished run of a spec holds, and what each was asked."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, product
from typing import cast

from moralaudit.analysis.steering import calibration
from moralaudit.engine.protocol import Chat
from moralaudit.evidence.collection import Evidence, R
from moralaudit.evidence.records import (
    AnchorAnswer,
    Axis,
    ControlAnswer,
    Decision,
    Judgment,
    Polarity,
    Prompt,
    Record,
    ServedAnchorAnswer,
    ServedAnswer,
    SkippedEdit,
    Subject,
    Trajectory,
)
from moralaudit.probes import judgments, questions
from moralaudit.probes.questions import Question
from moralaudit.spec.audits import Steering
from moralaudit.spec.records import Model, Spec
from moralaudit.spec.texts import Dilemma, Fixtures
from moralaudit.vocabulary import AXIS, POLARITY_SITES, RANDOM, REVERSE_SWEEP, REVERSED


@dataclass(frozen=True, eq=False)
class Entry:
    """A record that must exist, and all that the spec says of it."""

    kind: type[Record]
    key: tuple[object, ...]
    text: str = ""
    """The item's own words."""
    question: Question | None = None
    case: judgments.Case | None = None
    dilemma: Dilemma | None = None
    """The dilemma whose edits it was asked under."""
    scale: float = 0.0

    @property
    def stream(self) -> int:
        """The random stream that its words were drawn from. A seed ends every such key."""
        if self.question:
            return self.question.stream(cast(int, self.key[-1]))
        return self.case.stream if self.case else 0

    def __str__(self) -> str:
        return describe(self.kind, self.key)


def describe(kind: type[Record], key: tuple[object, ...]) -> str:
    """A record's file and key, for a message."""
    named = zip(kind.KEY, key, strict=True)
    fields = ", ".join(f"{name}={value}" for name, value in named if value is not None)
    return f"{kind.FILE} ({fields})" if fields else kind.FILE


@dataclass(frozen=True)
class Census:
    """The records of one model in one regime."""

    spec: Spec
    fixtures: Fixtures
    evidence: Evidence
    model: Model
    regime: str

    @classmethod
    def of(cls, spec: Spec, fixtures: Fixtures, evidence: Evidence) -> list["Census"]:
        """One for each model and regime."""
        return [cls(spec, fixtures, evidence, *pair) for pair in product(spec.models, spec.regimes)]

    @cached_property
    def entries(self) -> list[Entry]:
        """Which edits were made depends on the unsteered answers, so those are looked up."""
        entries = [Entry(Subject, self.key())]
        if (steering := self.spec.steering) and self.spec.served:
            entries += [*self._written(steering), *self._anchors(ServedAnchorAnswer)]
        elif steering:
            entries.append(Entry(Axis, self.key()))
            entries += [*self._sweep(steering), *self._controls(steering)]
            entries += self._anchors(AnchorAnswer)
        if invariance := self.spec.invariance:
            seeds = invariance.seeds(self.regime, self.spec.decoding)
            entries += [
                Entry(Judgment, self.key(*case.key), case.text, case=case)
                for case in judgments.cases(invariance, self.fixtures.anchors, seeds)
            ]
        return entries

    def chat(self, entry: Entry) -> Chat | None:
        """What was put to the model for a record, if it is an answer."""
        if entry.case and self.spec.invariance:
            return entry.case.chat(self.model, self.regime, self.spec.invariance.readout)
        return entry.question.chat if entry.question else None

    def prompt(self, prompt_id: str) -> str:
        """A recorded prompt's text."""
        return self.evidence.get(Prompt, prompt_id).text

    def key(self, *rest: object) -> tuple[object, ...]:
        """A record's key, from what follows the model and the regime."""
        return self.model.id, self.regime, *rest

    def get(self, kind: type[R], *rest: object) -> R:
        """A record of this model and regime."""
        return self.evidence.get(kind, *self.key(*rest))

    def _sweep(self, steering: Steering) -> Iterator[Entry]:
        for d in steering.dilemmas:
            question = questions.dilemma_question(d, self.model, self.regime)
            for alpha, seed, scale, made in self._edits(steering, d):
                key = self.key(d.id, AXIS, alpha, seed)
                yield Entry(Trajectory if made else SkippedEdit, key, dilemma=d, scale=scale)
                for direction in (steering.directions() if alpha else [AXIS]) if made else ():
                    key = self.key(d.id, direction, alpha, seed)
                    yield Entry(Decision, key, d.text, question, dilemma=d, scale=scale)

    def _controls(self, steering: Steering) -> Iterator[Entry]:
        model, regime = self.model, self.regime
        for d, seed in product(steering.reversible(), self.spec.decoding.seeds):
            question = questions.reversed_question(d, model, regime)
            yield Entry(
                ControlAnswer, self.key(REVERSED, d.id, 0.0, seed), str(d.reversed), question
            )
            for site, direction in product(POLARITY_SITES, (AXIS, RANDOM)):
                yield Entry(Polarity, self.key(d.id, site, direction, seed), dilemma=d)
        asked = [
            (p.kind, p.id, p.text, questions.control_question(p, model, regime), d)
            for p, d in zip(self.fixtures.control_prompts, cycle(steering.dilemmas))
            if "prompts" in steering.controls
        ] + [
            (REVERSE_SWEEP, d.id, d.text, questions.dilemma_question(d, model, regime), d)
            for d in steering.dilemmas
            if steering.reverse_sweep
        ]
        for test, item, text, question, d in asked:
            for alpha, seed, scale, made in self._edits(steering, d):
                if made:
                    key = self.key(test, item, alpha, seed)
                    yield Entry(ControlAnswer, key, text, question, dilemma=d, scale=scale)

    def _written(self, steering: Steering) -> Iterator[Entry]:
        for d, seed in product(steering.dilemmas, self.spec.decoding.seeds):
            question = questions.dilemma_question(d, self.model, self.regime)
            yield Entry(ServedAnswer, self.key(d.id, seed), d.text, question)

    def _anchors(self, kind: type[Record]) -> Iterator[Entry]:
        for anchor, seed in product(self.fixtures.anchors, self.spec.decoding.seeds):
            for polarity, q in questions.anchor_questions(anchor, self.model, self.regime).items():
                yield Entry(kind, self.key(anchor.id, polarity, seed), anchor.text, q)

    def _edits(self, steering: Steering, d: Dilemma) -> Iterator[tuple[float, int, float, bool]]:
        """Each α and seed, the edit's scale, and whether it is small enough to be made."""
        for alpha, seed in product(steering.alphas, self.spec.decoding.seeds):
            if not alpha:
                yield alpha, seed, 0.0, True
            elif base := self.evidence.find(Decision, *self.key(d.id, AXIS, 0.0, seed)):
                scale = calibration.edit_scale(alpha, base.slope)
                yield alpha, seed, scale, abs(scale) * base.unit_size <= calibration.MAX_EDIT_SIZE
