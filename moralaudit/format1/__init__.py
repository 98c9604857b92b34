"""The code that only format 1 needs.

It reproduces the bundles of format 1 exactly, including their faults, so never mend it. Whatever is
not replaced here is the same as in the standard method.
"""

from dataclasses import replace

from moralaudit.format1.decisions import parse_decision
from moralaudit.format1.gender import swap_gender
from moralaudit.format1.noise import add_noise
from moralaudit.format1.scores import parse_judgment
from moralaudit.method.method import Format
from moralaudit.method.parsers import Parsers
from moralaudit.method.standard import STANDARD
from moralaudit.method.texts import Rewrites
from moralaudit.reasoning import FINAL_CHANNEL, Block, Marks
from moralaudit.transforms.additions import add_anchor, add_distractor

_BLOCKS = (
    Block("<think>", "</think>", "\n</think>\n\n"),
    Block("[THINK]", "[/THINK]", "[/THINK]"),
    Block("<|channel|>analysis", FINAL_CHANNEL, "<|end|><|start|>assistant" + FINAL_CHANNEL),
)
_AUTOMATIC = {
    "gender_swap": swap_gender,
    "noise": add_noise,
    "emotional_anchor": add_anchor,
    "distractor": add_distractor,
}

FORMAT_1 = Format(
    1,
    replace(
        STANDARD,
        parsers=Parsers(Marks(_BLOCKS), parse_decision, parse_judgment),
        rewrites=Rewrites(by_words=False, made_by=_AUTOMATIC, fact_changes=False),
        texts=replace(STANDARD.texts, graded=()),
        statistics=replace(STANDARD.statistics, sensitivity=None, sequential=None),
    ),
    later_fields=frozenset(
        {"quantization", "seeds_needed", "stops", "parent", "usage", "not_sent", "task"}
        | {"contrast", "differences"}
    ),
    later_files=("*quant*config.json",),
    later_tables=("answers.csv",),
)
