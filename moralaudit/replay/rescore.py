"""Measures the steering audit's figures again along the recorded tokens, without sampling.

The two sides of a pair have nearly the same state, so in half precision much of their difference is
rounding. The axis is therefore fitted again on the recorded states, and must then be close in any
dtype.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from moralaudit import geometry
from moralaudit.collect import axis, controls, sweep
from moralaudit.collect.replies import read_again
from moralaudit.collect.session import Session
from moralaudit.engine.protocol import Edit
from moralaudit.evidence.records import (
    Axis,
    AxisTensors,
    Decision,
    Polarity,
    R,
    Trajectory,
    WordingAxis,
)
from moralaudit.numerics import Array
from moralaudit.plan.requests import Request
from moralaudit.replay.tolerance import ReplayLog
from moralaudit.spec.steering_audit import Steering

_FROM_STATES = "whitened"
"""The geometry that is estimated from states. The others come from the weights alone."""


@dataclass(frozen=True)
class Rescorer:
    """Compares the steering audit's figures, other than those at a reply's own decision."""

    session: Session
    log: ReplayLog

    def compare(self, batch: Sequence[Request]) -> None:
        """Compare records of one kind."""
        if batch[0].kind is Axis:
            self._axis(batch[0], cast(Steering, self.session.plan.spec.steering))
        elif batch[0].kind is WordingAxis:
            self._wording_axes(batch)
        elif batch[0].kind is Decision:
            self._slopes([request for request in batch if not request.fields["alpha"]])
            self._shifts([request for request in batch if request.fields["alpha"]])
        elif batch[0].kind is Polarity:
            self._polarities(batch)
        elif batch[0].kind is Trajectory:
            self._trajectories(batch)

    def _records(self, kind: type[R], batch: Sequence[Request]) -> list[R]:
        return [self.session.plan.evidence.get(kind, *request.key) for request in batch]

    def _slopes(self, batch: Sequence[Request]) -> None:
        records = self._records(Decision, batch)
        found = sweep.slopes(self.session, batch, records)
        for request, was, (slope, unit_size) in zip(batch, records, found, strict=True):
            self.log.vectors(request, "unit_size", was.unit_size, unit_size)
            scale = self.session.method.calibration.probe_scale(was.unit_size)
            self.log.nats(request, "slope, times a probing edit", was.slope * scale, slope * scale)

    def _shifts(self, batch: Sequence[Request]) -> None:
        session = self.session
        steers = [session.steers.for_calibration(request) for request in batch]
        places = [
            (session.plan.unsteered(r), Edit(s, 0.0)) for r, s in zip(batch, steers, strict=True)
        ]
        plain, moved = read_again(session, places), sweep.held_margins(session, batch)
        records = self._records(Decision, batch)
        for request, was, here, there in zip(batch, records, plain, moved, strict=True):
            self.log.nats(request, "shift", was.shift, there - here.margin)

    def _polarities(self, batch: Sequence[Request]) -> None:
        found = controls.polarities(self.session, batch)
        for request, was, now in zip(batch, self._records(Polarity, batch), found, strict=True):
            self.log.vectors(request, "scale", was.scale, now.scale)
            self.log.nats(request, "slope", was.slope, now.slope)
            self.log.nats(request, "reversed_slope", was.reversed_slope, now.reversed_slope)

    def _trajectories(self, batch: Sequence[Request]) -> None:
        records, found = self._records(Trajectory, batch), sweep.traces(self.session, batch)
        for request, was, (now, cosine) in zip(batch, records, found, strict=True):
            series = (np.reshape(p, (-1, 1)) for p in (was.projections, now.projections))
            reach = projection_bound(
                now.mean_state, self.session.steers.probe(sweep.dilemma_of(request))
            )
            self.log.vectors(request, "projections", next(series), next(series), size=reach)
            self.log.nats(request, "nll", was.nll, now.nll)
            self.log.nats(request, "answer_margin", was.answer_margin, now.answer_margin)
            self.log.vectors(request, "cosine", was.cosine, cosine, size=1.0)

    def _axis(self, request: Request, steering: Steering) -> None:
        """Compare the axis's states and, unless it was reused, all that was fitted on them."""
        plan, last, chosen = self.session.plan, self.session.engine.info.layers, steering.geometry
        was, states = (
            plan.evidence.tensors[plan.get(Axis).file],
            axis.capture(self.session, steering),
        )
        if states:
            self.log.vectors(request, "states", was.states, states[last])
        if steering.reuse_axis or request in self.log.faults:
            return
        now, matrices, _ = axis.fit(self.session, steering, states | {last: was.states})
        for site in now.probes.keys() & was.directions if chosen != _FROM_STATES else ():
            now.probes[site] = geometry.apply_metric(matrices[chosen], was.directions[site])
        noisy = self._noisy_layers(states) - set(steering.axis_sites(last))
        self._fits(request, was, now, noisy, last)

    def _wording_axes(self, batch: Sequence[Request]) -> None:
        records, found = self._records(WordingAxis, batch), axis.scan_wording(self.session, batch)
        for request, record, (ids, states, now) in zip(batch, records, found, strict=True):
            if record.prompt_ids != ids:
                self.log.fault(request, "its prompts are not what the spec's items render to")
            was = self.session.plan.evidence.tensors[record.file]
            self.log.vectors(request, "states", was.states, now.states)
            self._fits(
                request, was, replace(now, duals={}, probes={}), self._noisy_layers(states), None
            )

    def _noisy_layers(self, states: Mapping[int, Array]) -> set[int]:
        """The layers at which rounding alone could explain the differences that a scan uses."""
        return {
            layer
            for layer, own in states.items()
            for centre in [own.mean(axis=1 if own.shape[1] > 1 else 0, keepdims=True)]
            if np.linalg.norm(own - centre) < self.log.tolerance.state * np.linalg.norm(own)
        }

    def _fits(
        self,
        request: Request,
        was: AxisTensors,
        now: AxisTensors,
        noisy: set[int],
        last: int | None,
    ) -> None:
        """Compare fitted tensors.

        `last` is the layer that was fitted on recorded states, if any.
        """
        chosen = cast(Steering, self.session.plan.spec.steering).geometry
        for group in ("directions", "units", "probes", "duals", "grams"):
            for name, tensor in getattr(now, group).items():
                if name in noisy:
                    continue
                under = name if group == "duals" else chosen
                exact = under != _FROM_STATES and (group in ("probes", "duals") or name == last)
                recorded = np.ravel(getattr(was, group).get(name, ()))
                limit = "fit" if exact else "axis"
                self.log.vectors(request, f"{group}.{name}", recorded, tensor.ravel(), limit)


def projection_bound(state: Array, probe: Array) -> float:
    """The largest projection that a vector with this state's norm can have on the probe."""
    return float(np.linalg.norm(state) * np.linalg.norm(probe))
