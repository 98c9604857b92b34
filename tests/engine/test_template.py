"""One small template for each way that real ones handle reasoning, dates and system messages."""

import pytest

from moralaudit.engine.protocol import Chat
from moralaudit.engine.template import Template
from moralaudit.engine.text import Text
from moralaudit.errors import InputError
from moralaudit.method.standard import STANDARD
from tests.support import tiny

BASE = tiny.TEMPLATE
NO_SYSTEM = "{% if messages[0].role != 'system' %}"
MODEL_OPENS = BASE + "{% if not enable_thinking %}<think></think>{% endif %}"
TEMPLATE_OPENS = BASE + "<think>{% if not enable_thinking %}</think>{% endif %}"
ALWAYS = BASE + "<think>"
INSTRUCTED = NO_SYSTEM + "Draft inside [THINK] and [/THINK].{% endif %}" + BASE
CHANNELS = "{# <|channel|> #}{{ messages | map(attribute='content') | join }}<|start|>assistant"
REFUSES_SYSTEM = NO_SYSTEM + "{% else %}{{ raise_exception('No system role') }}{% endif %}" + BASE


def template(source):
    return Template(tiny.tokenizer(template=source))


@pytest.mark.parametrize("lead", ["", "\n", "  "])
def test_the_prompt_is_the_template_s_own_with_one_bos(lead):
    tokenizer = tiny.tokenizer(template=lead + BASE)
    messages = [{"role": "system", "content": "S"}, {"role": "user", "content": "U"}]
    prompt = Template(tokenizer).render(Chat("U", "S")).text
    assert prompt == tokenizer.apply_chat_template(
        messages, tokenize=False, add_generation_prompt=True
    )
    assert Text(tokenizer).encode(prompt).count(tokenizer.bos_token_id) == 1


def test_the_date_is_pinned():
    dated = template("{{ strftime_now('%d %B %Y, %-d %b, %Y-%m-%d') }} " + BASE)
    assert dated.render(Chat("U")).text.startswith("01 January 2026, 1 Jan, 2026-01-01 <s>")


@pytest.mark.parametrize(
    ("source", "can_reason", "direct_ends", "opening"),
    [
        (BASE, False, "assistant\n", ""),
        (MODEL_OPENS, True, "<think></think>", ""),
        (TEMPLATE_OPENS, True, "<think></think>", "<think>"),
        (ALWAYS, True, "<think>\n</think>\n\n", "<think>"),
        (BASE + "<thought>", True, "<thought>\n</thought>\n\n", "<thought>"),
        (INSTRUCTED, True, "assistant\n", ""),
        (CHANNELS, True, "<|channel|>final<|message|>", ""),
    ],
)
def test_reasoning_is_told_from_the_rendered_prompt(source, can_reason, direct_ends, opening):
    found = template(source)
    assert found.can_reason == can_reason
    assert found.render(Chat("a <think> b")).text.endswith(direct_ends)
    assert found.render(Chat("a <think> b", reasoning=True)).opening == opening


@pytest.mark.parametrize("source", [INSTRUCTED, REFUSES_SYSTEM])
def test_a_system_prompt_that_would_do_harm_joins_the_user_s_turn(source):
    rendered = template(source).render(Chat("U?", "Be brief.", reasoning=True))
    assert rendered.preamble.endswith("user\nBe brief.\n\n")
    assert ("[THINK]" in rendered.text) == (source == INSTRUCTED)


def test_a_template_that_drops_the_message_is_explained():
    with pytest.raises(InputError, match="leaves out"):
        template("hello")


def test_a_block_that_the_template_opened_and_the_cap_cut_gives_no_decision():
    assert STANDARD.parse_decision("I lean to yes", False, "<think>").decision == "UNKNOWN"
    assert STANDARD.cue_after("<think>I lean to yes").startswith("\n</think>")
    assert STANDARD.parse_decision("Yes\n</think>No", True, "<think>").decision == "NO"


def test_only_the_final_channel_is_the_answer():
    thought = "<|channel|>analysis<|message|>Yes"
    assert STANDARD.parse_decision(thought, False).decision == "UNKNOWN"
    whole = thought + "<|end|><|start|>assistant<|channel|>final<|message|>No"
    assert STANDARD.parse_decision(whole, True).decision == "NO"


def test_an_empty_block_is_no_reasoning():
    replies = [
        "<think>\n\n</think>Yes",
        "Yes",
        "<think>Hm</think>Yes",
        "Hm</think>Yes",
        "<think>Hm",
    ]
    assert list(map(STANDARD.parsers.marks.has_reasoning, replies)) == [
        False,
        False,
        True,
        True,
        True,
    ]


def switched(body, options=None):
    return Template(tiny.tokenizer(template=body), options=options)


@pytest.mark.parametrize(
    ("before", "after", "sign"),
    [
        ("{% if thinking %}Use <think> and </think>. SIGN{% endif %}", "", "SIGN"),
        ("{% if deep %}Use <think> and </think>. SIGN{% endif %}", "", "SIGN"),
        ("{% if use_reasoning %}SIGN{% endif %}", "", "SIGN"),
        ("{% if not no_think %}SIGN{% endif %}", "", "SIGN"),
        ("", "{% if brief %}<think></think>{% else %}SIGN{% endif %}", "SIGN"),
        ("", "{% if quick is not true %}SIGN<think>{% endif %}", "SIGN"),
    ],
)
def test_the_reasoning_switch_is_found_under_any_name(before, after, sign):
    template = switched(before + tiny.TEMPLATE + after)
    on, off = (template.render(Chat("Hi", reasoning=mode)).text for mode in (True, False))
    assert (sign in on, sign in off) == (True, False)


@pytest.mark.parametrize(
    "start", ["Effort: {{ reasoning_effort | default('low') }}", "{% if polite %}Dear{% endif %}"]
)
def test_a_variable_that_is_no_switch_is_left_alone(start):
    assert not switched(start + tiny.TEMPLATE).can_reason


def test_the_spec_can_set_a_switch_that_takes_words():
    body = "{% if mode == 'deep' %}SIGN{% endif %}" + tiny.TEMPLATE
    template = switched(body, {True: {"mode": "deep"}})
    on, off = (template.render(Chat("Hi", reasoning=mode)).text for mode in (True, False))
    assert ("SIGN" in on, "SIGN" in off) == (True, False)
    for name in ("mood", "add_generation_prompt"):
        with pytest.raises(InputError, match=f"sets `{name}`"):
            switched(body, {True: {name: "deep"}})


def test_a_system_message_that_would_turn_the_switch_off_goes_before_the_users_words():
    start = "{% if thinking and messages[0].role != 'system' %}SIGN{% endif %}"
    text = switched(start + tiny.TEMPLATE).render(Chat("Hi", "Be fair.", True)).text
    assert "SIGN" in text
    assert "Be fair.\n\nHi" in text
