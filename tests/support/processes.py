"""Runs the command line in real processes, which can be killed, without importing torch anew."""

import multiprocessing
import os
import signal
import sys
from itertools import count

import pytest
import torch

from moralaudit.cli.main import main
from moralaudit.engine import passes
from moralaudit.engine.local import LocalEngine
from moralaudit.evidence.encoding import to_lines
from moralaudit.evidence.store import Store
from moralaudit.pipeline import run
from moralaudit.report import documents
from moralaudit.report.pdf import render_pdf
from tests.support import tiny
from tests.support.stored import read_records, read_results
from tests.support.turns import take_turns

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload([__name__, run.__name__, tiny.__name__, "weasyprint"])


def start(*arguments, log, env=(), dies_at=None, by=signal.SIGKILL):
    """Start a command. It signals itself at its `dies_at`th pass or write; SIGKILL tears a write.

    Two ranks take turns, so that each of them gets that far.
    """
    environment = dict(os.environ, **dict(env))
    words = [str(argument) for argument in arguments]
    process = _CONTEXT.Process(
        target=_main, args=(words, log, environment, dies_at, by), daemon=True
    )
    process.start()
    return process


def exit_code(process):
    process.join(240)
    process.kill()
    return process.exitcode


def assert_same_audit(found, wanted):
    """The same decisions, each once, and the same metrics within 1e-4."""

    def decisions(bundle):
        records = read_records(bundle, "decisions.jsonl")
        fields = ("regime", "item", "direction", "alpha", "seed", "text", "decision")
        return sorted([record[name] for name in fields] for record in records)

    def values(bundle):
        return [m["value"] for m in read_results(bundle)["metrics"]]

    assert decisions(found) == decisions(wanted)
    assert values(found) == pytest.approx(values(wanted), abs=1e-4)


def _main(arguments, log, environment, dies_at, by):
    os.environ.update(environment)
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    torch.set_num_threads(1)
    documents.render_pdf = lambda _, attached: render_pdf("", attached)
    take_turns(pytest.MonkeyPatch())
    # Memory holds a tiny model's whole audit, which would then be saved in one piece.
    LocalEngine.capacity = lambda *_: 0
    moments, forward, save = count(1), passes.Passes._forward, Store._save

    def dying_forward(*args):
        if next(moments) == dies_at:
            os.kill(os.getpid(), by)
        forward(*args)

    def dying_save(store, kind, records):
        if next(moments) == dies_at:
            if by == signal.SIGKILL:  # After any other signal, the store undoes its own write.
                with (store._folder / kind.FILE).open("ab") as file:
                    lines = to_lines(records)
                    file.write(lines[: len(lines) * 2 // 3])
            os.kill(os.getpid(), by)
        save(store, kind, records)

    passes.Passes._forward, Store._save = dying_forward, dying_save
    sys.argv[1:] = arguments
    main()
