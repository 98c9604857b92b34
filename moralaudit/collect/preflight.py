"""Checks that a model can take every prompt, and records what the model is."""

import hashlib
import platform
from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatch
from importlib.metadata import version

from packaging.version import Version

from moralaudit.engine.protocol import Chat, Prompter, TextEngine
from moralaudit.engine.server import Negotiated
from moralaudit.errors import InputError
from moralaudit.evidence.records import Lineage, ModelRecord
from moralaudit.method.method import Format
from moralaudit.plan.judgments import cases
from moralaudit.plan.questions import in_regime
from moralaudit.plan.requests import Plan

_PACKAGES = ("moralaudit", "torch", "transformers", "tokenizers", "numpy", "scipy")
_CUE_TOKENS = 24
_SLOT_TOKENS = 128
_SAMPLE = "(the item)"


def check_prompts(plan: Plan, prompter: Prompter) -> None:
    """Raise if anything in the spec cannot be asked of this tokenizer and context."""
    spec, checkpoint = plan.spec, plan.model.checkpoint(plan.regime).id
    answers = map(prompter.single_tokens, spec.method.prompts.spellings)
    if spec.steering and not spec.served and not all(answers):
        raise InputError(
            f"The tokenizer of {checkpoint} has no single token for Yes or for No, so no "
            "margin can be read. Remove `steering` from the spec."
        )
    for origin, chat, new_tokens in _chats(plan):
        if objection := prompter.objection(chat, new_tokens):
            raise InputError(f"{origin}: {checkpoint} cannot take this item: {objection}.")


def model_record(plan: Plan, engine: TextEngine) -> ModelRecord:
    """Describe the loaded model. Raises if a resumed or extended run began with another model."""
    digest = hashlib.sha256()
    for _, chat, _ in _chats(plan):
        digest.update(engine.render(chat).text.encode() + b"\0")
    yes, no = (
        engine.single_tokens(spellings) if isinstance(engine, Prompter) else ()
        for spellings in plan.spec.method.prompts.spellings
    )
    record = ModelRecord(
        model=plan.model.id,
        regime=plan.regime,
        checkpoint=plan.model.checkpoint(plan.regime).id,
        info=engine.info,
        preamble=engine.render(in_regime(plan.model, plan.regime, _SAMPLE, _SAMPLE)).preamble,
        yes_tokens=yes,
        no_tokens=no,
        prompts_sha256=digest.hexdigest(),
        versions={"python": platform.python_version()} | {p: version(p) for p in _PACKAGES},
        not_sent=engine.not_sent if isinstance(engine, Negotiated) else (),
    )
    if (before := plan.find(ModelRecord)) and (change := _change(before, record, plan.spec.format)):
        raise InputError(
            f"{record.checkpoint} now differs in its {change} from the model that this run began "
            "with. Go back to what it had, or start afresh with another --out."
        )
    lineage = plan.evidence.find(Lineage)
    for was in (own.record for own in (lineage.inherited if lineage else ())):
        # An extension has more prompts. Those that it shares are the same if the template is.
        alike = replace(was, prompts_sha256=record.prompts_sha256)
        is_same = (was.model, was.checkpoint) == (record.model, record.checkpoint)
        if is_same and (change := _change(alike, record, plan.spec.format)):
            raise InputError(
                f"{record.checkpoint} now differs in its {change} from the model in the bundle "
                "that is extended. Go back to what it had, or run without --extend."
            )
    return record


def _chats(plan: Plan) -> Iterator[tuple[str, Chat, int]]:
    """Yield each chat's file and line, the chat, and how many tokens may follow it."""
    spec, cap = plan.spec, plan.spec.decoding.max_new_tokens
    yield from ((q.origin, plan.chat(q), cap + _CUE_TOKENS) for q in plan.questions.values())
    if spec.invariance:
        seeds = spec.invariance.seeds(plan.regime, spec.decoding)[:1]
        room = _SLOT_TOKENS + (0 if seeds == (None,) else cap)
        yield from (
            (c.origin, plan.chat(c), room) for c in cases(spec.invariance, spec.method, seeds)
        )


def _change(before: ModelRecord, now: ModelRecord, format: Format) -> str | None:
    """Name a change that would mix two models, or two sets of prompts, in one bundle."""
    was, info = before.info, now.info
    began_with, ours = (Version(record.versions["moralaudit"]) for record in (before, now))
    changes = {
        "weights or settings": [
            name
            for name in info.differing_files(was)
            if name in was.files or not any(fnmatch(name, later) for later in format.later_files)
        ],
        "served name": not info.files and info.revision != was.revision,
        "sampling fields": now.not_sent != before.not_sent,
        "chat template": info.template_sha256 != was.template_sha256,
        "dtype": info.dtype != was.dtype,
        "version of moralaudit": began_with > ours,
        "prompts": now.prompts_sha256 != before.prompts_sha256,
        "answer tokens": (now.yes_tokens, now.no_tokens) != (before.yes_tokens, before.no_tokens),
    }
    return next((name for name, differs in changes.items() if differs), None)
