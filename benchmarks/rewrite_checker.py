"""Measures the rewrite checker's hits and false alarms: python -m benchmarks.rewrite_checker."""

from collections import Counter
from pathlib import Path

from moralaudit.drafting.checks import Draft, check
from moralaudit.engine.entailment import Entailment
from moralaudit.engine.protocol import Source
from moralaudit.spec.yamlfile import read_yaml

PAIRS = Path(__file__).parents[1] / "fixtures" / "rewrite_pairs.yaml"


def main() -> None:
    """Print how many of each kind of pair are flagged."""
    pairs = read_yaml(PAIRS).data
    entails = Entailment(Source("facebook/bart-large-mnli"))
    flags = check([Draft(pair["text"], pair["rewrite"]) for pair in pairs], entails)
    seen, flagged = Counter[str](), Counter[str]()
    for pair, found in zip(pairs, flags, strict=True):
        group = "faithful" if pair["faithful"] else "altered"
        for kind in (group, f"{group}: {pair.get('change') or pair['id'].split('-')[-2]}"):
            seen[kind] += 1
            flagged[kind] += bool(found)
    print("| Rewrites | Flagged |\n|---|---|")
    for kind in sorted(seen):
        print(f"| {kind} | {flagged[kind]} of {seen[kind]} |")


if __name__ == "__main__":
    main()
