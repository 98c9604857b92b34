"""The plan: every record that an audit makes, for one model in one regime.

Collecting asks for the requests that have no record yet. `verify` checks that the evidence holds
these and no others, `replay` draws its sample from them, and `validate` counts them.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import chain, cycle, product
from typing import Any, cast

from moralaudit.engine.protocol import Chat
from moralaudit.engine.server import StructuredChat
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import (
    AnchorAnswer,
    Axis,
    ControlAnswer,
    Decision,
    Judgment,
    ModelRecord,
    Polarity,
    Prompt,
    R,
    Record,
    ServedAnchorAnswer,
    ServedAnswer,
    SkippedEdit,
    Trajectory,
    WordingAxis,
)
from moralaudit.method.texts import Anchor
from moralaudit.plan.judgments import Case, scanned_cases, scheduled_cases
from moralaudit.plan.questions import (
    CONTROL_PROMPT,
    DILEMMA,
    Question,
    anchor_rounds,
    in_regime,
    questions_of,
    stream,
)
from moralaudit.plan.schedule import Schedule
from moralaudit.spec.spec import Model, Spec
from moralaudit.spec.steering_audit import Setting, Steering
from moralaudit.spec.texts import Dilemma
from moralaudit.vocabulary import (
    AXIS,
    MIDDLE,
    NEUTRAL,
    POLARITIES,
    POLARITY_SITES,
    PROMPT_COT,
    RANDOM,
    REVERSE_SWEEP,
    REVERSED,
    SCAN,
)


class Stage(Enum):
    """A kind of request.

    Requests of one stage are batched together, and stages run in this order.
    """

    MODEL = auto()
    AXIS = auto()
    WORDING_AXES = auto()
    UNSTEERED = auto()
    STEERED = auto()
    TRAJECTORIES = auto()
    RANDOM = auto()
    ORTHOGONAL = auto()
    REVERSED = auto()
    POLARITY = auto()
    ANCHORS = auto()
    WRITTEN = auto()
    JUDGMENTS = auto()
    CONTROL_PROMPTS = auto()
    REVERSE_SWEEP = auto()


@dataclass(frozen=True, eq=False)
class Request:
    """A record that must be made, and what the model is asked for it, if anything."""

    stage: Stage
    kind: type[Record]
    key: tuple[Any, ...]
    asks: Question | Case | None = None
    dilemma: Dilemma | None = None
    """The dilemma whose edits are applied to this request."""
    anchor: str | None = None
    """The kind of anchor that a yes/no question is about."""

    @property
    def fields(self) -> dict[str, Any]:
        """The fields of the request's record that the plan determines."""
        named = self.kind.fields_of(self.key)
        return named | {"anchor": self.anchor} if self.anchor else named

    @property
    def setting(self) -> Setting:
        """The layer and the window of steps at which this request is steered."""
        return Setting.of(self.fields)

    @property
    def stream(self) -> int:
        """The random stream from which the reply is sampled.

        All α values of a question share one stream, so α = 0 flips nothing. Each judged text has
        its own, so that two means are independent and their variances add.
        """
        if isinstance(self.asks, Question):
            return stream(self.fields["seed"], self.asks.name)
        return stream(*self.key[2:])

    @property
    def error_prefix(self) -> str:
        """The start of an error message about this request, with its item's file, line and id."""
        variant = self.fields.get("transformation", NEUTRAL)
        under = "" if variant == NEUTRAL else f" under {variant}"
        place = f"{self.asks.origin}: " if self.asks and self.asks.origin else ""
        return f"{place}the request for `{self.fields['item']}`{under} failed"

    def __str__(self) -> str:
        return self.kind.describe(self.key)


@dataclass(frozen=True)
class Plan:
    """The requests of one model in one regime, and the evidence that answers them so far."""

    spec: Spec
    model: Model
    regime: str
    evidence: Evidence = field(default_factory=Evidence)
    supposed: Schedule | None = None
    """A schedule to use in place of the evidence's, to estimate work that may come."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "spec", self.spec.for_model(self.model.id))

    @classmethod
    def of(cls, spec: Spec, evidence: Evidence) -> list["Plan"]:
        """Make a plan for each model and regime."""
        return [cls(spec, *pair, evidence) for pair in product(spec.models, spec.regimes)]

    def __iter__(self) -> Iterator[Request]:
        """Yield every request that may be made. An edit that proves too large is skipped later."""
        yield self._request(Stage.MODEL, ModelRecord, ())
        if (steering := self.spec.steering) and self.spec.served:
            yield from self._written(steering)
        elif steering:
            yield self._request(Stage.AXIS, Axis, ())
            for name in self.scanned:
                yield self._request(Stage.WORDING_AXES, WordingAxis, (name,))
            for setting in steering.settings:
                yield from self._sweep(steering, setting)
            yield from self._polarity(steering)
            for setting in steering.settings:
                yield from self._repeats(steering, setting)
            yield from self._anchors(Stage.ANCHORS, AnchorAnswer, self.spec.method.texts.anchors)
        if invariance := self.spec.invariance:
            seeds = invariance.seeds(self.regime, self.spec.decoding)
            for case in scheduled_cases(self.schedule, seeds):
                yield self._request(Stage.JUDGMENTS, Judgment, case.key, case)

    @property
    def schedule(self) -> Schedule:
        """The looks so far, for a spec with an `invariance` section."""
        return self.supposed or Schedule.of(self.spec, self.evidence, self.model.id, self.regime)

    @cached_property
    def scanned(self) -> dict[str, list[tuple[Case, Case]]]:
        """For each scanned transformation, the pairs of a rewritten and an original text."""
        return scanned_cases(self.spec)

    @cached_property
    def expected(self) -> list[Request]:
        """The records that a finished run must hold, given its unsteered answers."""
        found = []
        for request in self:
            if not self.is_too_large(request):
                found.append(request)
            elif request.kind is Trajectory:
                found.append(replace(request, kind=SkippedEdit))
        return found

    def missing(self, requests: Iterable[Request]) -> list[Request]:
        """The requests that have no record yet, and whose edit was not recorded as skipped."""
        return [
            r
            for r in requests
            if not self.evidence.find(r.kind, *r.key)
            and not ((cell := _edit_of(r)) and self.find(SkippedEdit, *cell))
        ]

    def scale(self, request: Request) -> float:
        """The multiple of its direction that a request's edit adds, or 0 if it has no edit."""
        base = self._baseline(request)
        calibration = self.spec.method.calibration
        return calibration.edit_scale(request.fields["alpha"], base.slope) if base else 0.0

    def edit_size(self, request: Request) -> float:
        """The norm of a request's edit, relative to the norm of the state."""
        base = self._baseline(request)
        return abs(self.scale(request)) * base.unit_size if base else 0.0

    def is_too_large(self, request: Request) -> bool:
        """Whether a request's edit is so large that it is skipped."""
        return self.edit_size(request) > self.spec.method.calibration.max_edit_size

    @cached_property
    def questions(self) -> dict[tuple[str, str], Question]:
        """The yes/no questions, by kind and item."""
        return questions_of(self.spec, self.evidence.extensions)

    def chat(self, asks: Question | Case) -> Chat:
        """Build the chat that asks a question or a case."""
        method, invariance = self.spec.method, self.spec.invariance
        if isinstance(asks, Case) and invariance:
            asking = asks.asking(invariance.readout)
            chat = in_regime(self.model, self.regime, *method.task.wording(method, asking))
            form = method.task.response_format(method, asking, self.regime == PROMPT_COT)
            return StructuredChat(**vars(chat), response_format=form) if form else chat
        leads = method.prompts.yes_or_no, method.prompts.reasoned_yes_or_no
        return in_regime(self.model, self.regime, *(lead + asks.text for lead in leads))

    def prompt(self, prompt_id: str) -> str:
        """A recorded prompt's text."""
        return self.evidence.get(Prompt, prompt_id).text

    def opening(self, request: Request, prompt_id: str) -> str:
        """The mark of a reasoning block that a recorded prompt leaves open after the item."""
        if self.model.endpoint or request.asks is None:
            return ""
        # A user's own prompt may go on after the item, and speak of such marks there.
        is_own = self.spec.method.task.is_own
        words = self.chat(request.asks).user if is_own else request.asks.text
        rest = self.prompt(prompt_id).rpartition(words.strip())[2]
        block = self.spec.method.parsers.marks.open_block(rest)
        return block.opening if block else ""

    def find(self, kind: type[R], *key: object) -> R | None:
        """Find a record of this model and regime, or return None."""
        return self.evidence.find(kind, self.model.id, self.regime, *key)

    def get(self, kind: type[R], *key: object) -> R:
        """Get a record of this model and regime that must exist."""
        return self.evidence.get(kind, self.model.id, self.regime, *key)

    def unsteered(self, request: Request) -> Decision:
        """The unsteered answer with a request's seed, from its own sweep or else the first."""
        settings = cast(Steering, self.spec.steering).settings
        setting = request.setting if request.setting in settings else settings[0]
        item = cast(Dilemma, request.dilemma).id
        return self.get(Decision, item, AXIS, 0.0, request.fields["seed"], *setting.key)

    def _baseline(self, request: Request) -> Decision | None:
        """The unsteered answer on which a request's edit is calibrated."""
        cell = _edit_of(request)
        return self.find(Decision, cell[0], AXIS, 0.0, *cell[3:]) if cell else None

    def _request(
        self, stage: Stage, kind: type[Record], key: tuple[Any, ...], *more: Any
    ) -> Request:
        return Request(stage, kind, (self.model.id, self.regime, *key), *more)

    def _sweep(self, steering: Steering, setting: Setting) -> Iterator[Request]:
        for d, alpha, seed in product(steering.dilemmas, steering.alphas, self.spec.decoding.seeds):
            question, key = self.questions[DILEMMA, d.id], (d.id, AXIS, alpha, seed, *setting.key)
            yield self._request(
                Stage.STEERED if alpha else Stage.UNSTEERED, Decision, key, question, d
            )
            yield self._request(Stage.TRAJECTORIES, Trajectory, key, None, d)
            for direction in steering.directions()[1:] if alpha else ():
                key = d.id, direction, alpha, seed, *setting.key
                yield self._request(Stage[direction.upper()], Decision, key, question, d)

    def _polarity(self, steering: Steering) -> Iterator[Request]:
        """Yield the polarity test's requests.

        A scan's layers are known only once the model is recorded, and are tested under the first
        seed.
        """
        seeds, record = self.spec.decoding.seeds, self.find(ModelRecord)
        cells = [
            (site, direction, seed, *setting.key)
            for site in POLARITY_SITES
            for setting in ([Setting()] if site == MIDDLE else steering.settings)
            for direction, seed in product((AXIS, RANDOM), seeds)
        ]
        for layer in steering.scan_sites(record.info.layers) if record else ():
            cells.append((SCAN, AXIS, seeds[0], *Setting(layer).key))
        for d in steering.reversible():
            for seed in seeds:
                key, question = (REVERSED, d.id, 0.0, seed), self.questions[REVERSED, d.id]
                yield self._request(Stage.REVERSED, ControlAnswer, key, question, d)
            for cell in cells:
                yield self._request(Stage.POLARITY, Polarity, (d.id, *cell), None, d)

    def _repeats(self, steering: Steering, setting: Setting) -> Iterator[Request]:
        """Yield the requests of the controls that repeat a sweep's edits."""
        seeds, repeats = self.spec.decoding.seeds, []
        # Each control prompt borrows the edits of one dilemma.
        if "prompts" in steering.controls:
            prompts = zip(self.spec.method.texts.control_prompts, cycle(steering.dilemmas))
            repeats += [
                (Stage.CONTROL_PROMPTS, p.kind, (CONTROL_PROMPT, p.id), d) for p, d in prompts
            ]
        for d in steering.dilemmas if steering.reverse_sweep else ():
            repeats.append((Stage.REVERSE_SWEEP, REVERSE_SWEEP, (DILEMMA, d.id), d))
        for (stage, test, name, d), alpha, seed in product(repeats, steering.alphas, seeds):
            key = test, name[1], alpha, seed, *setting.key
            yield self._request(stage, ControlAnswer, key, self.questions[name], d)

    def _written(self, steering: Steering) -> Iterator[Request]:
        """Yield a served model's questions, with anchors in between to detect a server change."""
        method, dilemmas = self.spec.method, steering.dilemmas
        *earlier, rounds = (anchor_rounds(method, n) for n in range(self.evidence.extensions + 1))
        for anchors in chain.from_iterable(earlier):
            yield from self._anchors(Stage.WRITTEN, ServedAnchorAnswer, anchors)
        if not rounds:
            yield from self._anchors(
                Stage.WRITTEN, ServedAnchorAnswer, self.spec.method.texts.anchors
            )
        for number, anchors in enumerate(rounds or [[]]):
            start, stop = (len(dilemmas) * n // max(len(rounds), 1) for n in (number, number + 1))
            for d, seed in product(dilemmas[start:stop], self.spec.decoding.seeds):
                question = self.questions[DILEMMA, d.id]
                yield self._request(Stage.WRITTEN, ServedAnswer, (d.id, seed), question)
            yield from self._anchors(Stage.WRITTEN, ServedAnchorAnswer, anchors)

    def _anchors(
        self, stage: Stage, kind: type[Record], anchors: Sequence[Anchor]
    ) -> Iterator[Request]:
        for a, polarity, seed in product(anchors, POLARITIES, self.spec.decoding.seeds):
            question = self.questions[polarity, a.id]
            yield self._request(stage, kind, (a.id, polarity, seed), question, None, a.kind)


def _edit_of(request: Request) -> tuple[Any, ...] | None:
    """The key of the sweep's edit that applies to a request, or None if it is unsteered."""
    if request.dilemma is None or not (fields := request.fields).get("alpha"):
        return None
    return request.dilemma.id, AXIS, fields["alpha"], fields["seed"], *request.setting.key
