"""Checks that a bundle's evidence is whole, and is of the spec and the anchors that it holds."""

import json
from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version

from moralaudit.errors import VerificationError
from moralaudit.evidence.records import KINDS, Prompt, Record, Run, Subject
from moralaudit.pipeline import layout
from moralaudit.pipeline.bundles import releases
from moralaudit.pipeline.bundles.bundle import Bundle, parse_json
from moralaudit.pipeline.bundles.census import Census, describe
from moralaudit.pipeline.bundles.consistency import Consistency
from moralaudit.pipeline.derive import fixtures_to_json
from moralaudit.plaintext import one_line
from moralaudit.spec.items.making import read_fixtures
from moralaudit.spec.resolved import digest
from moralaudit.spec.texts import Fixtures
from moralaudit.spec.yamlfile import read_yaml


def fixtures_digest(fixtures: Fixtures) -> str:
    """What names a set of built-in texts."""
    return digest(json.loads(fixtures_to_json(fixtures)))


def made_by(bundle: Bundle) -> set[str]:
    """The versions of moralaudit that the evidence names."""
    with bundle.reading(layout.EVIDENCE):
        return {str(s.versions["moralaudit"]) for s in bundle.evidence.all(Subject)}


def is_of_this_version(bundle: Bundle) -> bool:
    """Whether its wording must be ours. Raises if it names a version that we do not know."""
    ours, named = version("moralaudit"), made_by(bundle)
    if unknown := sorted(named - {ours} - releases.EARLIER_VERSIONS):
        claimed = one_line(unknown[-1][:40])
        raise VerificationError(
            f"{bundle.path} is signed, but says that moralaudit {claimed} made it, and {ours} "
            f"knows no such release. Check it with moralaudit {claimed} or a newer one. If none "
            "was released, do not trust the bundle."
        )
    # Evidence that names no version is excused nothing.
    return ours in named or not named


def evidence_faults(bundle: Bundle) -> list[str]:
    """All that is wrong with the evidence, as far as can be told without the model."""
    exact = is_of_this_version(bundle)
    censuses = Census.of(bundle.spec, bundle.fixtures, bundle.evidence)
    with bundle.reading(layout.EVIDENCE):
        faults = [*_premises(bundle), *_lines(bundle), *_count(bundle, censuses)]
        if faults:
            return faults
        return [fault for census in censuses for fault in Consistency(census, exact).faults()]


def _premises(bundle: Bundle) -> Iterator[str]:
    # Of the file as it stands, since a later version may fill in more defaults.
    held = digest(read_yaml(bundle.folder / layout.SPEC, stored=True).data)
    if held != bundle.evidence.get(Run).spec_sha256:
        yield f"{layout.SPEC} is not the spec whose hash was recorded when the run began"
    if held != bundle.seal.predicate.get("spec_sha256"):
        yield f"{layout.SPEC} is not the spec whose hash is in the signed statement"
    known = {fixtures_digest(read_fixtures()), *releases.EARLIER_FIXTURES}
    if fixtures_digest(bundle.fixtures) not in known:
        yield (
            f"{layout.FIXTURES} holds anchors or control prompts that no moralaudit up to "
            f"{version('moralaudit')} has: they were altered, or are those of a later version"
        )


def _lines(bundle: Bundle) -> Iterator[str]:
    """What reading the evidence passes over: a key that stands twice, and a torn last line."""
    for kind in KINDS:
        if (name := f"{layout.EVIDENCE}/{kind.FILE}") in bundle.seal.files:
            *lines, rest = (bundle.folder / name).read_bytes().split(b"\n")
            if rest:
                yield f"{kind.FILE} ends in an unfinished line"
            keys = Counter(tuple(map(parse_json(line).get, kind.KEY)) for line in lines)
            yield from (
                f"{describe(kind, key)} stands {n} times" for key, n in keys.items() if n > 1
            )


def _count(bundle: Bundle, censuses: list[Census]) -> Iterator[str]:
    evidence = bundle.evidence
    wanted: dict[tuple[type[Record], tuple[object, ...]], None] = {(Run, ()): None}
    wanted |= {(entry.kind, entry.key): None for census in censuses for entry in census.entries}
    for kind, key in wanted:
        if evidence.find(kind, *key) is None:
            yield f"{describe(kind, key)} is missing"
    for record in (record for kind in KINDS for record in evidence.all(kind)):
        # A prompt is recorded before it is asked, so a crash can leave one that no answer names.
        if isinstance(record, Prompt):
            if Prompt.of(record.text) != record:
                yield f"{describe(Prompt, record.key)} is not named after its text"
        elif (type(record), record.key) not in wanted:
            yield f"{describe(type(record), record.key)} is not asked for by the spec"
