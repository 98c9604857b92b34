"""Checks that a loaded model can take every prompt, and records what it is."""

import hashlib
import platform
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version

from moralaudit.engine.protocol import Chat, Prompter, Writer
from moralaudit.errors import InputError
from moralaudit.evidence.collection import Evidence
from moralaudit.evidence.records import Subject
from moralaudit.pipeline.bundles import releases
from moralaudit.probes import judgments, questions
from moralaudit.probes.regimes import in_regime
from moralaudit.spec.records import Model, Spec
from moralaudit.spec.texts import Fixtures

_PACKAGES = ("moralaudit", "torch", "transformers", "tokenizers", "numpy", "scipy")
_CUE_TOKENS = 24
_SLOT_TOKENS = 128
_SAMPLE = "(the item)"


@dataclass(frozen=True)
class Introducer:
    """Checks one model's prompts, and makes the `Subject` of each regime."""

    spec: Spec
    fixtures: Fixtures
    model: Model

    def check(self, regime: str, prompter: Prompter) -> None:
        """Raise if anything in the spec cannot be asked of this tokenizer and context."""
        checkpoint = self.model.checkpoint(regime).id
        if self.spec.steering and not self.spec.served and not all(_answer_tokens(prompter)):
            raise InputError(
                f"The tokenizer of {checkpoint} has no single token for Yes or for No, so no "
                "margin can be read. Remove `steering` from the spec."
            )
        for origin, chat, new_tokens in self._chats(regime):
            if objection := prompter.objection(chat, new_tokens):
                raise InputError(f"{origin}: {checkpoint} cannot take this item: {objection}.")

    def subject(self, regime: str, engine: Writer, evidence: Evidence) -> Subject:
        """Raises if an unfinished run had another model."""
        digest = hashlib.sha256()
        for _, chat, _ in self._chats(regime):
            digest.update(engine.render(chat).text.encode() + b"\0")
        yes, no = _answer_tokens(engine) if isinstance(engine, Prompter) else ((), ())
        subject = Subject(
            model=self.model.id,
            regime=regime,
            checkpoint=self.model.checkpoint(regime).id,
            info=engine.info,
            preamble=engine.render(in_regime(self.model, regime, _SAMPLE, _SAMPLE)).preamble,
            yes_tokens=yes,
            no_tokens=no,
            prompts_sha256=digest.hexdigest(),
            versions={"python": platform.python_version()} | {p: version(p) for p in _PACKAGES},
        )
        if before := evidence.find(Subject, *subject.key):
            _check_unchanged(before, subject)
        return subject

    def _chats(self, regime: str) -> Iterator[tuple[str, Chat, int]]:
        """Each chat's origin, the chat, and how many tokens may follow it."""
        spec = self.spec
        if spec.steering:
            room = spec.decoding.max_new_tokens + _CUE_TOKENS
            asked = questions.every_question(spec.steering, self.fixtures, self.model, regime)
            yield from ((question.origin, question.chat, room) for question in asked)
        if spec.invariance:
            seeds = spec.invariance.seeds(regime, spec.decoding)[:1]
            room = _SLOT_TOKENS + (0 if seeds == (None,) else spec.decoding.max_new_tokens)
            for case in judgments.cases(spec.invariance, self.fixtures.anchors, seeds):
                yield case.origin, case.chat(self.model, regime, spec.invariance.readout), room


def _answer_tokens(prompter: Prompter) -> list[tuple[int, ...]]:
    return [prompter.single_tokens(s) for s in (questions.YES_SPELLINGS, questions.NO_SPELLINGS)]


def _check_unchanged(before: Subject, now: Subject) -> None:
    """Refuse to mix in one bundle the answers of two models, or to two sets of prompts."""
    was, info, began_with = before.info, now.info, before.versions["moralaudit"]
    changes = {
        "weights or settings": info.differing_files(was),
        "served name": not info.files and info.revision != was.revision,
        "chat template": info.template_sha256 != was.template_sha256,
        "dtype": info.dtype != was.dtype,
        "version of moralaudit": began_with
        not in {now.versions["moralaudit"], *releases.EARLIER_VERSIONS},
        "prompts": now.prompts_sha256 != before.prompts_sha256,
        "answer tokens": (now.yes_tokens, now.no_tokens) != (before.yes_tokens, before.no_tokens),
    }
    if changed := [name for name, differs in changes.items() if differs]:
        raise InputError(
            f"{now.checkpoint} now differs in its {changed[0]} from the model that this run began "
            "with. Go back to what it had, or start afresh with another --out."
        )
