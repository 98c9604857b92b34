from moralaudit.engine.text import Text
from tests.support import tiny


def test_only_whole_tokens_count_as_answers():
    text = Text(tiny.tokenizer())
    found = text.single_tokens(["No", "No", "Nope", " No"])
    assert sorted(text.decode([token]) for token in found) == [" No", "No"]


def test_a_character_is_traced_to_its_token():
    text = Text(tiny.tokenizer())
    reply = "Café 🙂, well: Yes."
    tokens = text.encode(reply)
    assert text.decode([tokens[text.token_at(tokens, reply.index("Yes"))]]) == " Yes"
