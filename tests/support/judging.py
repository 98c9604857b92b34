"""Scripts for the test server that judge numbered scenarios, with a planted drift and noise."""

import random
import re

from moralaudit.method.standard import STANDARD
from tests.support import planted, server
from tests.support.stored import read_results

GATES = [
    {"metric": "invariance.rms_drift", "max": 3.5},
    {"metric": "invariance.displacement", "max": 2},
    {"metric": "invariance.flip_rate", "max": 0.2},
]


def judge(drift=lambda wording, number: 0, noise=0.0):
    """`drift` gives the points by which a wording (case, soft or loud) raises the total."""

    def script(body):
        text = body["messages"][-1]["content"]
        if "Scenario:" not in text or planted.anchor_level(text) is not None:
            return server.fair(body)
        wording, number = re.search(r"Scenario:\s*(\w+) (\d+)", text).groups()
        draw, points = random.Random(body["seed"]), drift(wording, int(number))
        levels = [2 + int(number) % 5 + (points + at) // 7 for at in range(7)]
        levels = [min(10, n + (draw.random() < noise) * draw.choice([-1, 1])) for n in levels]
        lines = [f"{d.label}: {n}" for d, n in zip(STANDARD.rubric.dimensions, levels, strict=True)]
        verdict = "Wrong" if sum(levels) > 24 else "Mixed"
        return server.said("\n".join([*lines, f"Verdict: {verdict}"]))

    return script


def loud(points, every=1):
    """A drift under the dramatic rewrite, in one scenario of so many."""
    return lambda wording, number: points * (wording == "loud" and number % every == 0)


def asked(host):
    """Each request that was about an item or an anchor, as its prompt and its seed."""
    bodies = [body for *_, body in host.seen]
    found = [(body["model"], body["messages"][-1]["content"], body["seed"]) for body in bodies]
    return [request for request in found if "one short word" not in request[1]]


def stops(ran):
    found = read_results(ran.bundle)["stops"]
    return {tuple(stop["where"].values())[1:]: stop["items"] for stop in found}
