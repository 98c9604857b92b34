"""Applies a policy's gates to a verified bundle, without changing the bundle or its verdict."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from moralaudit.bundle.reader import open_bundle
from moralaudit.bundle.recompute import require_sound
from moralaudit.gates import Verdict
from moralaudit.report.ci.ruling import Ruling, audit_ruling
from moralaudit.results import Results, to_json
from moralaudit.spec.policy import Policy, read_policy

_KIND = "gate, thresholds set after the run"


@dataclass(frozen=True)
class Regated:
    """A bundle's results under a policy's gates."""

    results: Results
    policy: Policy
    bundle: Path
    bundle_sha256: str
    own_verdict: Verdict
    """The verdict in the bundle's signed statement."""

    @property
    def ruling(self) -> Ruling:
        """The outcome as the terminal and the CI files present it."""
        plain, notes = audit_ruling(self.results), []
        if unread := self.policy.unread:
            notes.append(
                "The models, regimes and items are the bundle's. These keys of the policy were "
                f"not used: {', '.join(unread)}."
            )
        notes += [
            f"A policy cannot loosen a validity limit: {name} stays {kept:g}, not {written:g}."
            for name, written in self.policy.validity.items()
            if (kept := getattr(self.results.spec.validity, name)) != written
        ]
        facts = [
            ("Policy", str(self.policy.document.path)),
            ("Policy SHA-256", self.policy.sha256),
            ("Bundle", str(self.bundle)),
            ("Bundle SHA-256", self.bundle_sha256),
            ("As sealed", f"{self.own_verdict.upper()}, under the gates set before the run"),
        ]
        return replace(
            plain, kind=_KIND, facts=[*facts, *plain.facts], notes=[*notes, *plain.notes]
        )

    def to_json(self) -> str:
        """Serialise the outcome. `gates` and `validity` have the same form as in results.json."""
        whole = json.loads(to_json(self.results))
        data = {
            "format": whole["format"],
            "name": whole["name"],
            "verdict": whole["verdict"],
            "thresholds_set_after_run": True,
            "policy": {"sha256": self.policy.sha256},
            "bundle": {
                "sha256": self.bundle_sha256,
                "signer": self.results.signer.fingerprint,
                "verdict": self.own_verdict,
            },
            "gates": whole["gates"],
            "validity": whole["validity"],
            "notes": self.ruling.notes,
        }
        return json.dumps(data, indent=1)


def regate(path: Path, policy_path: Path, key: Path | None) -> Regated:
    """Verify the bundle, derive its figures again, and judge them by the policy."""
    policy = read_policy(policy_path)
    with open_bundle(path, key) as bundle:
        require_sound(bundle)
        results = bundle.judged_today(policy.applied_to(bundle.spec))
        sealed = Verdict(str(bundle.seal.predicate["verdict"]))
        return Regated(results, policy, path, bundle.sha256, sealed)
