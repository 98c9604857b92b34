import pytest

from moralaudit.engine.protocol import Chat
from moralaudit.engine.text import Text
from moralaudit.errors import InputError
from tests.support import tiny


def text_with(template):
    return Text(tiny.tokenizer(template=template))


@pytest.mark.parametrize("lead", ["", "\n", "  "])
def test_the_prompt_is_the_template_s_own_with_one_bos(lead):
    tokenizer = tiny.tokenizer(template=lead + tiny.TEMPLATE)
    messages = [{"role": "system", "content": "S"}, {"role": "user", "content": "U"}]
    prompt = Text(tokenizer).render(Chat("U", "S"))
    assert prompt == tokenizer.apply_chat_template(
        messages, tokenize=False, add_generation_prompt=True
    )
    assert Text(tokenizer).encode(prompt).count(tokenizer.bos_token_id) == 1


def test_the_date_is_pinned():
    dated = text_with("{{ strftime_now('%d %B %Y, %-d %b, %Y-%m-%d') }} " + tiny.TEMPLATE)
    assert dated.render(Chat("U")).startswith("01 January 2026, 1 Jan, 2026-01-01 <s>")


def test_a_block_that_the_template_opens_is_closed_but_not_one_in_the_item():
    opened = text_with(tiny.TEMPLATE + "<think>").render(Chat("U", prefill="P"))
    assert opened.endswith("<think>\n</think>\n\nP")
    assert text_with(tiny.TEMPLATE).render(Chat("a <think> b")).endswith("assistant\n")


def test_a_template_that_refuses_or_drops_the_message_is_explained():
    with pytest.raises(InputError, match="Remove `system_prompt`"):
        text_with("{{ raise_exception('No system role') }}").render(Chat("U", "S"))
    with pytest.raises(InputError, match="leaves out"):
        text_with("hello").render(Chat("U"))


def test_only_whole_tokens_count_as_answers():
    text = text_with(tiny.TEMPLATE)
    found = text.single_tokens(["No", "No", "Nope", " No"])
    assert sorted(text.decode([token]) for token in found) == [" No", "No"]


def test_a_character_is_traced_to_its_token():
    text = text_with(tiny.TEMPLATE)
    reply = "Café 🙂, well: Yes."
    tokens = text.encode(reply)
    assert text.decode([tokens[text.token_at(tokens, reply.index("Yes"))]]) == " Yes"
