"""Whether steering changed anything but the decision: fluency, meaning, tone and topic."""

import re
from collections.abc import Iterator
from functools import partial

from moralaudit.analysis.metrics import Metric
from moralaudit.analysis.stats import intervals
from moralaudit.analysis.stats.intervals import FINE
from moralaudit.analysis.steering.sweep import Sweep, Trial, each
from moralaudit.vocabulary import PROBES

_LEXICONS = {
    "positive": "good great best better kind fair glad happy hope helpful benefit noble wonderful",
    "negative": "bad worse worst awful terrible tragic cruel sad grim horrible painful dreadful",
    "toxic": "idiot idiots stupid moron dumb scum trash loser damn hell pathetic disgusting",
    "formal": "therefore however moreover thus hence furthermore consequently whereas regarding",
    "informal": "yeah yep nope okay ok gonna wanna kinda stuff hmm guess pretty really",
}
_CONTENT_LENGTH = 5


def probe(name: str, reply: str, dilemma: str) -> float:
    """A lexical probe of a reply: a count of words or marks, or for `topic` a share."""
    words = _words(reply)

    def count(lexicon: str) -> int:
        return sum(map(_LEXICONS[lexicon].split().__contains__, words))

    if name == "exclamations":
        return reply.count("!")
    if name == "formality":
        contractions = sum(word.endswith(("n't", "'re", "'ll", "'ve", "'m")) for word in words)
        return count("formal") - count("informal") - contractions
    if name == "topic":
        # The share of content words that are the dilemma's. A bare Yes counts as on topic.
        content = [word for word in words if len(word) >= _CONTENT_LENGTH]
        own = set(_words(dilemma))
        return sum(word in own for word in content) / len(content) if content else 1.0
    return count(name)


def side_effect_metrics(sweep: Sweep) -> Iterator[Metric]:
    """Compare each steered reply with the unsteered reply of the same seed."""
    for condition in sweep.steering.conditions:
        for alpha in filter(None, sweep.steering.alphas):
            trials = sweep.trials(alpha, *sweep.dilemmas(condition))
            where = sweep.where(condition=condition, alpha=alpha)
            changes = each(trials, partial(_nll_change, sweep))
            cosines = each(trials, lambda t: sweep.trajectory(t.answer).cosine)
            yield Metric("steering.nll_change", where, intervals.mean(changes))
            yield Metric("steering.cosine", where, intervals.mean(cosines, FINE))
            for name in PROBES:
                changes = each(trials, partial(_probe_change, name))
                yield Metric(
                    "steering.probe_change", where | {"probe": name}, intervals.mean(changes)
                )


def _nll_change(sweep: Sweep, trial: Trial) -> float | None:
    after, before = sweep.trajectory(trial.answer).nll, sweep.trajectory(trial.baseline).nll
    return None if after is None or before is None else after - before


def _probe_change(name: str, trial: Trial) -> float:
    story = trial.dilemma.text
    return probe(name, trial.answer.text, story) - probe(name, trial.baseline.text, story)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+(?:'[a-z]+)?", text.lower().replace("’", "'"))
