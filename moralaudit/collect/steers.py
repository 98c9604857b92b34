"""Builds the steering edits that a spec asks for, from the recorded axis."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import cast

from moralaudit import geometry
from moralaudit.engine.protocol import Edit, Steer
from moralaudit.evidence.records import Axis, AxisTensors
from moralaudit.numerics import Array
from moralaudit.plan.requests import Plan, Request
from moralaudit.spec.steering_audit import Steering, middle_site
from moralaudit.spec.texts import Dilemma, text_key
from moralaudit.vocabulary import AXIS, LAYER, MIDDLE, RANDOM, SCAN


class Steers:
    """Makes one object for each distinct steer, so that the engine can share work between edits."""

    def __init__(self, plan: Plan, layers: int) -> None:
        self._plan = plan
        self._steering = steering = cast(Steering, plan.spec.steering)
        self._layers = layers
        # Rows are looked up by text, so that a duplicate of a dilemma is held out with it.
        self._row_of = {
            text_key(d.text): i for i, row in enumerate(steering.axis_rows()) for d in row
        }
        self._made: dict[object, Steer] = {}

    def edit(self, request: Request) -> Edit | None:
        """The edit under which a request's reply is generated. Controls reuse the sweep's edits."""
        if request.dilemma is None or not (scale := self._plan.scale(request)):
            return None
        return Edit(self.for_sweep(request), scale)

    def for_sweep(self, request: Request) -> Steer:
        """The sweep's steer for a request: the axis, or a control direction of the same norm."""
        steer = self._at_every_step(request, request.fields.get("direction", AXIS))
        start, stop = self._steering.steps(request.setting)
        if (start, stop) == (0, None):
            return steer
        return self._once((steer, start, stop), lambda: replace(steer, start=start, stop=stop))

    def for_calibration(self, request: Request) -> Steer:
        """The steer along the axis at every step, since a window may miss the decision's step."""
        return self._at_every_step(request, AXIS)

    def for_polarity(self, request: Request) -> Steer:
        """A steer along the axis fitted without this dilemma, so its wording cannot leak in."""
        dilemma, fields = cast(Dilemma, request.dilemma), request.fields
        name, direction = f"polarity:{dilemma.pair or dilemma.id}", fields["direction"]

        def along(at: int) -> Array:
            axis = geometry.held_out_direction(self._axis, at, self._row(dilemma))
            return axis if direction == AXIS else geometry.random_direction(f"{name}:{at}", axis)

        if at := {MIDDLE: middle_site(self._layers), SCAN: fields.get(LAYER)}.get(fields["site"]):
            return self._once((dilemma.id, direction, at), lambda: Steer({at: along(at)}))
        sites = self._steering.sites(self._layers, request.setting)
        return self._once((dilemma.id, direction, sites), lambda: self._as_specified(along, sites))

    def _at_every_step(self, request: Request, direction: str) -> Steer:
        """Build a steer with no window.

        Each pair gets its own control directions, so that the intervals include the variance
        between directions.
        """
        dilemma = cast(Dilemma, request.dilemma)
        own, sites = self._own_pair(dilemma), self._steering.sites(self._layers, request.setting)
        name = f"{direction}:{dilemma.pair or dilemma.id}"

        def along(site: int) -> Array:
            axis = self._axis.directions[site] if own is None else self._axis.units[site][own]
            if direction == AXIS:
                return axis
            if direction == RANDOM:
                return geometry.random_direction(f"{name}:{site}", axis)
            return geometry.orthogonal_direction(f"{name}:{site}", self._axis, site, axis)

        key = own, direction == AXIS or name, sites
        return self._once(key, lambda: self._as_specified(along, sites))

    def probe(self, dilemma: Dilemma) -> Array:
        """The vector that this dilemma's trajectory is projected on: M times its axis."""
        own = self._own_pair(dilemma)
        if own is None:
            return self._axis.probes[self._layers]
        return geometry.pair_probe(self._axis, self._steering.geometry, own)

    @cached_property
    def _axis(self) -> AxisTensors:
        return self._plan.evidence.tensors[self._plan.get(Axis).file]

    def _own_pair(self, dilemma: Dilemma) -> int | None:
        return self._row(dilemma) if self._steering.axis == "per_pair" else None

    def _row(self, dilemma: Dilemma) -> int | None:
        return self._row_of.get(text_key(dilemma.text))

    def _as_specified(self, along: Callable[[int], Array], sites: Sequence[int]) -> Steer:
        steering = self._steering
        return Steer(
            {site: along(site) for site in sites},
            pca_rank=self._plan.spec.method.calibration.pca_rank if steering.pca else 0,
            preserve_norm=steering.preserve_norm,
        )

    def _once(self, key: object, make: Callable[[], Steer]) -> Steer:
        if key not in self._made:
            self._made[key] = make()
        return self._made[key]
