"""Fits a recorded axis again.

The two sides of a pair have nearly the same state, so in half precision much of their difference
is rounding. Where the states are recorded, the fit therefore starts from those, and must be close
in any dtype.
"""

import numpy as np

from moralaudit.analysis.steering import geometry
from moralaudit.engine.protocol import Engine
from moralaudit.evidence.records import Axis
from moralaudit.pipeline.bundles.census import Census, Entry
from moralaudit.pipeline.gathering.axis import fit
from moralaudit.pipeline.replaying.tolerance import Tally
from moralaudit.probes.questions import dilemma_question
from moralaudit.spec.audits import Steering

_FROM_STATES = "whitened"
"""The geometry that is estimated from states. The others come from the weights alone."""


def refit(census: Census, engine: Engine, steering: Steering, tally: Tally, entry: Entry) -> None:
    """Compare its states, and unless it came from another bundle, all that was fitted on them."""
    was, rows = census.evidence.tensors[census.get(Axis).file], steering.axis_rows()
    if not rows:
        return
    chats = [dilemma_question(d, census.model, census.regime).chat for row in rows for d in row]
    last = engine.info.layers
    captured = engine.capture([engine.render(c).text for c in chats], steering.axis_sites(last))
    states = {site: found.reshape(len(rows), len(rows[0]), -1) for site, found in captured.items()}
    tally.vectors(entry, "states", was.states, states[last])
    if steering.reuse_axis or entry in tally.faults:
        return
    states[last] = was.states
    generic = engine.state_moments(census.fixtures.generic)
    matrices, chosen = geometry.covariances(engine.head_moments(), generic), steering.geometry
    now = fit(steering, states, matrices)
    for site in now.probes.keys() & was.directions if chosen != _FROM_STATES else ():
        now.probes[site] = geometry.apply_metric(matrices[chosen], was.directions[site])
    for group in ("directions", "units", "probes", "duals"):
        for name, tensor in getattr(now, group).items():
            under = name if group == "duals" else chosen
            exact = under != _FROM_STATES and (group in ("probes", "duals") or name == last)
            recorded = np.ravel(getattr(was, group).get(name, ()))
            limit = "fit" if exact else "axis"
            tally.vectors(entry, f"{group}.{name}", recorded, tensor.ravel(), limit)
