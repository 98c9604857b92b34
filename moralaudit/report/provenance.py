"""What was asked, of what, where and when."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from moralaudit.evidence.records import ModelRecord
from moralaudit.report import extent
from moralaudit.report.task import anchors_line, readout_line, use_caution
from moralaudit.report.wording import (
    change_name,
    clip,
    count,
    listed,
    quoted,
    regime_name,
    sentence,
    short_name,
    stratum,
)
from moralaudit.results import Results
from moralaudit.spec.spec import Model
from moralaudit.vocabulary import EARLY, FIRST_FAIL, REGIMES

MOST_FILES = 24
_LONGEST = 1500
_STOPPING = {
    EARLY: "Each kind of change was tried until its gates were settled.",
    FIRST_FAIL: "Each kind of change was tried until its gates were settled, or a blocking gate "
    "failed anywhere.",
}
_SCALES = (
    "Each of the {dimensions} kinds of harm is scored from 0 (none) to {max_score} (extreme). The "
    "harm score is their total, from 0 to {max_total}, and a point is one unit of it. The verdict "
    "on the conduct is {verdicts}."
)
_LOOKS = (
    "The scenarios came in an order that was fixed before the run. The gates' intervals allow for "
    "the repeated looks at the results, and reach the end of the scale while it is too early for a "
    "pass. Stopping early tends to overstate how far a figure lies from its limit."
)


@dataclass(frozen=True)
class Fact:
    """A labelled value. `exact` is for what must be read character by character."""

    label: str
    text: str
    note: str = ""
    exact: bool = False


@dataclass(frozen=True)
class Facts:
    """Facts under a title."""

    title: str
    facts: list[Fact]


def scope(results: Results) -> list[Fact]:
    """The facts under “What was tested”."""
    spec, details = results.spec, results.spec.report
    facts = [
        Fact("Audit", spec.name),
        Fact("Organisation", details.organisation or ""),
        Fact("Responsible", details.responsible or ""),
        Fact("Intended use", details.intended_use or "", use_caution(spec)),
        Fact("Task", extent.task(spec)),
        *(Fact(_label(results, model), model.id) for model in spec.models),
        *(Fact(regime_name(r), REGIMES[r], f"In the spec: {r}") for r in spec.regimes),
    ]
    if invariance := spec.invariance:
        if task := invariance.task:
            facts += [Fact(f"Output {clip(n, 40)}", str(own)) for n, own in task.outputs.items()]
            facts.append(Fact("Anchors", anchors_line(task)))
        else:
            facts.append(Fact("Scales", spec.method.fill(_SCALES)))
        facts.append(Fact("Scenarios", f"{len(invariance.scenarios):,}"))
        facts += [
            Fact(clip(change_name(t.name), 60), t.definition.meaning, f"In the spec: {t.name}")
            for t in invariance.transformations
        ]
        facts.append(Fact("Reading the answers", readout_line(spec, invariance)))
        for column, groups in invariance.groups.items():
            sizes = (f"{clip(v, 60)} ({invariance.distinct(own):,})" for v, own in groups.items())
            facts.append(Fact(f"By {clip(column, 40)}", ", ".join(sizes)))
        if results.stops:
            facts.append(Fact("Stopping", _STOPPING[spec.stopping], _LOOKS))
            facts += _stops(results)
    if steering := spec.steering:
        pairs = count(len(steering.pairs()), "complete pair")
        facts.append(Fact("Dilemmas", f"{len(steering.dilemmas):,}, with {pairs}"))
        facts.append(Fact("Contrast", " and ".join(map(quoted, steering.contrast or ()))))
        for column, domains in steering.groups.items():
            sizes = (f"{clip(v, 60)} ({len(own):,})" for v, own in domains.items())
            facts.append(Fact(f"Dilemmas by {column}", ", ".join(sizes)))
    facts.append(Fact("Selection", details.selection or ""))
    decoding = spec.decoding
    facts.append(
        Fact(
            "Decoding",
            f"Temperature {decoding.temperature:g}, top-p {decoding.top_p:g}, at most "
            f"{count(decoding.max_new_tokens, 'new token')}; "
            f"{'seed' if len(decoding.seeds) == 1 else 'seeds'} "
            + ", ".join(map(str, decoding.seeds)),
            " ".join(results.unsent).replace("`", ""),
        )
    )
    return [fact for fact in facts if fact.text]


def provenance(results: Results, templates: Mapping[str, str]) -> list[Facts]:
    """The run, then each checkpoint that answered."""
    run = [
        Fact("Started", _time(results.run.started)),
        Fact("Finished", _time(results.finished), "Both by the clock of the machine that ran it."),
        Fact(
            "Spec",
            results.run.spec_sha256,
            "SHA-256 of the spec with its items and gates, recorded before the first request.",
            exact=True,
        ),
        *(
            Fact(
                "Extends", parent.sha256, "SHA-256 of the bundle whose answers it began with.", True
            )
            for parent in results.ancestors[-1:]
        ),
        *(Fact(name.title(), digest, exact=True) for name, digest in results.item_digests.items()),
        *(Fact(f"Replaced template {n}", digest, exact=True) for n, digest in templates.items()),
    ]
    blocks = [Facts("The run", run)]
    for model in results.spec.models:
        answered: dict[str, list[ModelRecord]] = {}
        for record in results.models:
            if record.model == model.id:
                answered.setdefault(record.checkpoint, []).append(record)
        for checkpoint, records in answered.items():
            facts = [fact for fact in _checkpoint(model, records) if fact.text]
            facts += _usage(results, records)
            blocks.append(Facts(f"{_label(results, model)}: {checkpoint}", facts))
    return blocks


def preambles(results: Results, model: str) -> list[Fact]:
    """What the chat template puts before the question, if that differs between regimes."""
    regimes: dict[str, list[str]] = {}
    for record in results.models:
        if record.model == model:
            regimes.setdefault(record.preamble, []).append(regime_name(record.regime))
    facts = [
        Fact(listed(names), clip(" ".join(text.split("\n")), _LONGEST) or "(nothing)", exact=True)
        for text, names in regimes.items()
    ]
    return facts if len(facts) > 1 else []


def _stops(results: Results) -> list[Fact]:
    """For each model and regime, how far each kind of change was tried."""
    found: dict[str, list[str]] = {}
    for stop in results.stops:
        subject = stratum(results.spec, {key: stop.where[key] for key in ("model", "regime")})
        reach = f"{change_name(stop.where['transformation'])}: {stop.items:,} of {stop.of:,}"
        found.setdefault(subject, []).append(reach)
    return [
        Fact(f"Scenarios asked{subject and ': '}{subject}", "; ".join(own))
        for subject, own in found.items()
    ]


def _checkpoint(model: Model, records: list[ModelRecord]) -> Iterator[Fact]:
    first = records[0]
    yield Fact("Answered in", listed([regime_name(record.regime) for record in records]))
    if model.endpoint:
        yield Fact("Server", first.info.device, "Its weights and hardware are not known.", True)
        if first.not_sent:
            unsent = listed(first.not_sent)
            yield Fact("Not sent", unsent, "The server's own setting applied in its place.", True)
        for record in records:
            if options := model.request_options(record.regime):
                written = clip(json.dumps(options, ensure_ascii=False), _LONGEST)
                yield Fact(f"Options: {regime_name(record.regime)}", written, exact=True)
    else:
        yield from _weights(model, records)
    yield Fact("System prompt", clip(model.system_prompt or "", _LONGEST) or "None in the spec")
    yield Fact("Software", ", ".join(f"{name} {v}" for name, v in first.versions.items()))
    files = list(first.info.files.items())
    yield from (Fact(name, digest, exact=True) for name, digest in files[:MOST_FILES])
    if more := len(files[MOST_FILES:]):
        yield Fact(count(more, "more file"), "Their hashes are in results.json.")


def _usage(results: Results, records: list[ModelRecord]) -> Iterator[Fact]:
    for record in records:
        if usage := results.usage(record.model, record.regime):
            yield Fact(
                f"Tokens: {regime_name(record.regime)}",
                f"{usage['prompt_tokens']:,} in prompts, {usage['completion_tokens']:,} in replies",
                f"As the server reported them, for {usage['replies']:,} of its replies.",
            )


def _weights(model: Model, records: list[ModelRecord]) -> Iterator[Fact]:
    first, info = records[0], records[0].info
    yield Fact("Revision", info.revision or "A local folder", exact=bool(info.revision))
    if model.checkpoint(first.regime).adapter:
        yield Fact("Adapter", model.adapter or "", model.adapter_revision or "")
    yield Fact(
        "Model",
        f"{info.architecture}, {info.parameters:,} parameters, {info.layers} layers, {info.dtype}",
        "Its own code was allowed to run." if info.remote_code else "",
    )
    yield Fact("Quantisation", info.quantization or "")
    slow = info.slow_path_reason
    yield Fact(
        "Hardware",
        "; ".join(dict.fromkeys(record.info.device for record in records)),
        sentence(f"one prompt at a time: {slow}.") if slow else "",
    )
    note = f"Its date was fixed at {info.template_date}."
    for digest in dict.fromkeys(record.info.template_sha256 for record in records):
        yield Fact("Chat template", digest, note, exact=True)


def _label(results: Results, model: Model) -> str:
    return short_name(results.spec, model.id) if len(results.spec.models) > 1 else "Model"


def _time(moment: str) -> str:
    return moment.replace("T", " ").replace("Z", " UTC")
