"""Drafts the written rewrites that a file of scenarios lacks, into a new file for review."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from moralaudit.collect.session import batches, tokens_in
from moralaudit.drafting.checks import Draft, check
from moralaudit.drafting.columns import COLUMNS
from moralaudit.drafting.prompts import draft_chat, draft_in
from moralaudit.engine.entailment import Entailment
from moralaudit.engine.opening import open_engine
from moralaudit.engine.protocol import Engine, Generate, Sampling, Source
from moralaudit.errors import InputError
from moralaudit.files import nearest_existing, write_atomically
from moralaudit.progress import Progress
from moralaudit.report.spreadsheets import to_csv
from moralaudit.spec.drafts import read_scenario_file
from moralaudit.spec.items.read import flags_column
from moralaudit.spec.similarity import same_words
from moralaudit.spec.tables.columns import Row
from moralaudit.spec.tables.formats import SUFFIXES

_BATCH_SIZE = 32
_MAX_LENGTH_RATIO = 2.5
"""A draft may be this many times as long as the longest text of its batch."""


@dataclass(frozen=True)
class Job:
    """What to draft, with which models, and where to put it."""

    scenarios: Path
    text_column: str
    layout: str | None
    out: Path
    columns: tuple[str, ...]
    writer: Source
    nli: str


@dataclass(frozen=True)
class Drafted:
    """How many rewrites were drafted, and how many of them are flagged."""

    drafts: int
    flagged: int


def rewrite(job: Job, progress: Progress) -> Drafted:
    """Copy the scenarios to `job.out` with their missing rewrites, saving after each batch."""
    notes: list[str] = []
    rows = read_scenario_file(job.scenarios, job.text_column, notes, job.layout)
    _check_out(job.out)
    for note in notes:
        progress.note(note)
    gaps = [(row, name) for name in job.columns for row in rows if name not in row.fields]
    progress.note(f"Loading {job.nli} and {job.writer.location}")
    entails = Entailment(replace(job.writer, location=job.nli))
    engine = open_engine(job.writer)
    flagged = 0
    progress.begin(len(gaps))
    try:
        for batch in batches(gaps, _BATCH_SIZE):
            progress.step("Drafting")
            drafts, cut = _draft(engine, batch)
            for (row, name), draft, flags, was_cut in zip(
                batch, drafts, check(drafts, entails), cut, strict=True
            ):
                doubts = ["cut off"] * was_cut + _duplicate_flags(row, draft) + flags
                row.fields[name], row.fields[flags_column(name)] = draft.rewrite, "; ".join(doubts)
                flagged += bool(doubts)
            _save(job, rows)
            progress.advance(len(batch))
    finally:
        progress.end()
    _save(job, rows)
    return Drafted(len(gaps), flagged)


def _draft(engine: Engine, batch: Sequence[tuple[Row, str]]) -> tuple[list[Draft], list[bool]]:
    texts = [row.fields["text"] for row, _ in batch]
    cap = int(_MAX_LENGTH_RATIO * max(map(tokens_in, texts))) + 32
    requests = []
    for (row, name), text in zip(batch, texts, strict=True):
        chat = draft_chat(name, text)
        if objection := engine.objection(chat, cap):
            raise InputError(f"{row.place}: the model cannot take this item: {objection}.")
        requests.append(Generate(engine.render(chat).text, stream=0))
    replies = engine.generate(requests, Sampling(temperature=0, top_p=1, max_new_tokens=cap))
    drafts = [
        Draft(name, text, draft_in(reply.text))
        for (_, name), text, reply in zip(batch, texts, replies, strict=True)
    ]
    return drafts, [not reply.finished for reply in replies]


def _duplicate_flags(row: Row, draft: Draft) -> list[str]:
    """Flag a draft that has the same words as another rewrite, since it would test nothing new."""
    others = {name: row.fields[name] for name in COLUMNS if row.fields.get(name)}
    return [f"same as {name}" for name, text in others.items() if same_words(text, draft.rewrite)]


def _check_out(out: Path) -> None:
    """Refuse an unusable output path before the models are loaded."""
    if os.path.lexists(out):
        raise InputError(
            f"{out} exists, and may hold your edits. Give another --out; to go on with an "
            "interrupted run, give that file as the input."
        )
    if any(out.suffix.lower() in ends for kind, ends in SUFFIXES.items() if kind != "csv"):
        raise InputError(f"{out}: the drafts are written as CSV. End --out with .csv.")
    folder = nearest_existing(out.absolute().parent)
    if not (folder.is_dir() and os.access(folder, os.W_OK | os.X_OK)):
        raise InputError(f"{out}: cannot be written in {folder}. Give another --out.")


def _save(job: Job, rows: Sequence[Row]) -> None:
    drafted = [column for name in job.columns for column in (name, flags_column(name))]
    columns = dict.fromkeys(
        ["id", "text", *drafted, *(name for row in rows for name in row.fields)]
    )
    # The BOM makes spreadsheets read the file as UTF-8.
    data = to_csv(list(columns), [dict(row.fields) for row in rows]).encode("utf-8-sig")
    try:
        write_atomically(job.out, data)
    except OSError as error:
        raise InputError(
            f"{job.out}: cannot be written ({error.strerror}). Give another --out."
        ) from error
