"""Measures the error rates of a scan: `python -m benchmarks.scan [BUNDLE]`.

False alarms are counted on a real model's states with their labels shuffled: those in
fixtures/scan.safetensors, or those of an unpacked bundle's first scan of pairs. The exit code is 1
if any layer is found in over 8% of shuffles, or a layer that was planted in a tiny model is missed.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import click
import numpy as np
import safetensors.numpy

from moralaudit import geometry
from moralaudit.analysis.steering import layers
from moralaudit.analysis.steering.scan import choose_and_test
from moralaudit.bundle import layout
from moralaudit.engine.protocol import Chat
from moralaudit.evidence.records import Axis
from moralaudit.evidence.store import read_evidence
from moralaudit.method.standard import STANDARD
from tests.support import buried, tiny

FIXTURE = Path(__file__).parents[1] / "fixtures" / "scan.safetensors"
MOST_FALSE_ALARMS = 0.08
_PAIRS = 16


def real_grams(bundle: Path | None = None) -> list[np.ndarray]:
    """Each layer's Gram matrix of the pairs' differences."""
    if bundle is None:
        stacked = safetensors.numpy.load_file(FIXTURE)["grams"].astype(np.float64)
    else:
        evidence = read_evidence(bundle / layout.EVIDENCE)
        grams = evidence.tensors[evidence.all(Axis)[0].file].grams
        stacked = [grams[layer] for layer in sorted(grams)]
    return [layers.prepared(gram, range(len(gram)), None) for gram in stacked]


def found(test: layers.LayerTest) -> list[int]:
    """The layers that the report would name."""
    return [layer for layer, p in enumerate(test.p, start=1) if layers.is_beyond_chance(p)]


def false_alarms(grams: Sequence[np.ndarray], shuffles: int) -> dict[str, float]:
    """With each pair's sides swapped at random, how often each way of judging finds something."""
    draw, n, seen = np.random.default_rng(1), len(grams[0]), []
    for signs in draw.choice([-1.0, 1.0], (shuffles, n)):
        own = [gram * np.outer(signs, signs) for gram in grams]
        _, tested = choose_and_test(dict(enumerate(own)), range(0, n, 2), range(1, n, 2), None)
        alone = (found(layers.separation_test([gram], None)) for gram in own)
        seen.append(
            (found(layers.separation_test(own, None)) != [], tested.bounds(0.05)[0] > 0, any(alone))
        )
    names = "any layer", "the chosen layer", "any layer, if each were tested alone"
    return dict(zip(names, np.mean(seen, axis=0).tolist(), strict=True))


def false_alarms_in_groups(grams: Sequence[np.ndarray], shuffles: int) -> float:
    """The same rows, taken as dilemmas without pairs and dealt to two groups at random."""
    draw, n = np.random.default_rng(1), len(grams[0])
    dealt = (draw.permutation(np.arange(n) % 2.0) for _ in range(shuffles))
    centred = [layers.prepared(gram, range(n), np.zeros(n)) for gram in grams]
    return float(np.mean([found(layers.separation_test(centred, sides)) != [] for sides in dealt]))


def planted(layer: int, paired: bool) -> list[int]:
    """The layers that a scan finds in a tiny model, in which this one is the first to differ."""
    engine, dilemmas = tiny.engine(buried.model(layer)), buried.dilemmas(_PAIRS)
    prompts = [engine.render(Chat(dilemma["text"])).text for dilemma in dilemmas]
    rows = _PAIRS if paired else 2 * _PAIRS
    states = engine.capture(prompts, [], range(1, buried.LAYERS + 1))
    states = {site: own.reshape(rows, -1, own.shape[-1]) for site, own in states.items()}
    sides = None if paired else np.tile([1.0, 0.0], _PAIRS)
    head = engine.head_moments()
    matrices = geometry.covariances(head, head, STANDARD.calibration.ridge)
    grams = geometry.scan_axis(states, sides, matrices, "cip").grams.values()
    own = [layers.prepared(gram, range(rows), sides) for gram in grams]
    return found(layers.separation_test(own, sides))


@click.command()
@click.argument("bundle", required=False, type=click.Path(exists=True, path_type=Path))
@click.option("--shuffles", default=200, help="How often the real labels are shuffled.")
def main(bundle: Path | None, shuffles: int) -> None:
    """Print the shares of false alarms, and the first layer that is found for each planted one."""
    grams = real_grams(bundle)
    click.echo(f"{len(grams)} layers, {len(grams[0])} pairs, {shuffles} shuffles")
    shares = false_alarms(grams, shuffles)
    shares["any of every sixth layer, without pairs"] = false_alarms_in_groups(
        grams[::-6], shuffles
    )
    click.echo("\n".join(f"Found, for {name}: {share:.1%}" for name, share in shares.items()))
    missed = any(share > MOST_FALSE_ALARMS for name, share in shares.items() if "alone" not in name)
    every = list(range(1, buried.LAYERS + 1))
    for paired in (True, False):
        firsts = [min(planted(layer, paired), default=None) for layer in every]
        click.echo(f"Planted at {every}, {'with' if paired else 'without'} pairs: {firsts}")
        missed |= firsts != every
    sys.exit(int(missed))


if __name__ == "__main__":
    main()
