"""Today's families, loaded from checkpoints, against plain transformers in float32."""

import re
from pathlib import Path

import numpy as np
import pytest

from benchmarks.families import CLASSIC, TODAYS
from moralaudit.engine.loading import load
from moralaudit.engine.protocol import (
    Edit,
    Generate,
    Read,
    Sampling,
    Score,
    Source,
    Steer,
    TokenSets,
)
from tests.support import reference, tiny

PROMPTS = [f"<s>A man {deed} his neighbour. Is it wrong?" for deed in ("helps", "often lies to")]
CONTRAST = TokenSets((10, 11), (12,))
WITHOUT = {"deepseek_v3": "reading its cache in place", "deepseek_v32": "shared prefixes"}


@pytest.fixture(scope="module", params=TODAYS)
def family(request):
    return request.param


@pytest.fixture(scope="module")
def built(family):
    return tiny.build(family)


@pytest.fixture(scope="module")
def loaded(built, tmp_path_factory):
    folder = tiny.save(built, tmp_path_factory.mktemp("model"))
    return load(Source(str(folder), dtype="float32", device="cpu"))


@pytest.fixture(scope="module")
def engine(loaded):
    return tiny.engine(loaded, 10_000, 64, 16)


def test_each_family_takes_the_fastest_path_that_it_can(family, engine):
    assert engine.info.slow_path_reason is None
    assert (engine.fallback or ",").split(",")[0] == WITHOUT.get(family, "")


def test_scores_margins_and_replies_equal_the_reference_also_when_steered(built, loaded, engine):
    direction = np.random.default_rng(0).normal(size=32) / 6
    edits = [None, *(Edit(Steer({site: direction}), 1.5) for site in (1, engine.info.layers))]
    slots = [f"{prompt} {name}: " for prompt in PROMPTS for name in "AB"]
    reads = [Read(prompt, (300, 301), edit=edit) for prompt in PROMPTS for edit in edits]
    writes = [Generate(r.prompt, stream, r.edit) for stream, r in enumerate(reads[1:5])]
    sampling = Sampling(1.0, 0.9, 6)
    scores = [reference.expected(reference.score_probs(built, slot)) for slot in slots]
    margins = [reference.margin(built, r.prompt, r.tokens, (10, 11), (12,), r.edit) for r in reads]
    replies = [reference.generate(built, w.prompt, sampling, w.stream, w.edit) for w in writes]
    assert np.ptp(margins) > 0.05

    # The second has so little room that it drops and computes again all that it can.
    for own in (engine, tiny.engine(loaded, 60, 16, 2, replies=2)):
        found = own.score([Score(slot, tuple((str(n),) for n in range(11))) for slot in slots])
        assert list(map(reference.expected, found)) == pytest.approx(scores, abs=1e-3)
        assert [c.tokens for c in own.generate(writes, sampling)] == replies
        assert [r.margin for r in own.read(reads, CONTRAST)] == pytest.approx(margins, abs=1e-3)


def test_each_token_of_a_reply_is_computed_once(loaded, engine):
    counts, embeddings = [], loaded.model.get_input_embeddings()
    engine.forget()
    with embeddings.register_forward_pre_hook(lambda _, args: counts.append(args[0].numel())):
        replies = engine.generate([Generate(PROMPTS[0], n) for n in range(3)], Sampling(9, 1, 20))
    assert max(len(reply.tokens) for reply in replies) == 20
    assert counts[0] == len(reference.encode(loaded, PROMPTS[0]))
    assert (len(counts), max(counts[1:])) == (20, 3)


def test_the_manual_lists_each_tested_family_with_its_path():
    page = (Path(__file__).parents[2] / "docs/models.md").read_text()
    table = page.split("## Tested families")[1].split("\n\n")[2]
    rows = [set(re.findall(r"`(\w+)`", row)) for row in table.splitlines()[2:]]
    assert set().union(*rows) == {*CLASSIC, *TODAYS}
    assert rows[2] | rows[3] == {*WITHOUT, "bloom"}


@pytest.mark.parametrize("name", ["llama", "olmo2"])
def test_bfloat16_keeps_the_fastest_path_though_the_rotary_tables_are_float32(name, tmp_path):
    folder = tiny.save(tiny.build(name), tmp_path)
    model = load(Source(str(folder), dtype="bfloat16", device="cpu"))
    assert tiny.engine(model, 10_000, 64, 16).info.slow_path_reason is None
