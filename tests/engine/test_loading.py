import hashlib
import json
import shutil

import pytest
import torch
import transformers
from huggingface_hub import errors
from peft import PromptTuningConfig
from safetensors.torch import load_file, save_file

from moralaudit.engine import hardware, hub, placement
from moralaudit.engine.loading import load
from moralaudit.engine.local import LocalEngine
from moralaudit.engine.prompting import LocalPrompter
from moralaudit.engine.protocol import Chat, ModelInfo, Source
from moralaudit.errors import InputError
from tests.support import tiny


@pytest.fixture
def folder(tiny_folder, tmp_path):
    return shutil.copytree(tiny_folder, tmp_path / "model")


def test_the_weights_are_hashed(folder):
    wanted = hashlib.sha256((folder / "model.safetensors").read_bytes()).hexdigest()
    assert load(Source(str(folder))).files["model.safetensors"] == wanted


def test_a_model_s_own_code_runs_only_when_allowed(folder, tmp_path, monkeypatch):
    monkeypatch.setattr("transformers.dynamic_module_utils.HF_MODULES_CACHE", str(tmp_path / "m"))
    marker = tmp_path / "ran"
    (folder / "own.py").write_text(
        "import transformers\n"
        f"open({str(marker)!r}, 'w').close()\n"
        "class Config(transformers.LlamaConfig):\n    model_type = 'own'\n"
        "class Model(transformers.LlamaForCausalLM):\n    config_class = Config\n"
    )
    config = json.loads((folder / "config.json").read_text())
    config |= {
        "model_type": "own",
        "auto_map": {"AutoConfig": "own.Config", "AutoModelForCausalLM": "own.Model"},
    }
    (folder / "config.json").write_text(json.dumps(config))
    with pytest.raises(InputError, match="--trust-remote-code"):
        load(Source(str(folder)))
    assert not marker.exists()
    assert type(load(Source(str(folder), trust_remote_code=True)).model).__name__ == "Model"


def test_missing_weights_are_not_made_up(folder):
    weights = load_file(folder / "model.safetensors")
    del weights["lm_head.weight"]
    save_file(weights, folder / "model.safetensors")
    with pytest.raises(InputError, match="would be random"):
        load(Source(str(folder)))


@pytest.mark.parametrize(
    ("name", "message"),
    [("chat_template.jinja", "no chat template"), ("config.json", "Cannot load")],
)
def test_a_missing_file_is_explained(folder, name, message):
    (folder / name).unlink()
    with pytest.raises(InputError, match=message):
        load(Source(str(folder)))


def test_soft_capped_attention_is_loaded_with_its_cap(tmp_path):
    built = tiny.build("gemma2")
    ids = torch.arange(3, 20)[None]
    loaded = load(Source(str(tiny.save(built, tmp_path)), dtype="float32", device="cpu"))
    torch.testing.assert_close(loaded.model(ids).logits, built.model(ids).logits)


@pytest.mark.parametrize("name", ["gpu", "cuda:99"])
def test_an_absent_device_is_refused(name):
    with pytest.raises(InputError, match="--device"):
        hardware.choose_device(name)


@pytest.mark.parametrize(
    ("flags", "dtype"), [("avx2 avx512_bf16", torch.bfloat16), ("avx2", torch.float32)]
)
def test_bfloat16_only_on_a_cpu_that_has_it(monkeypatch, flags, dtype):
    monkeypatch.setattr(hardware, "_cpu", lambda _: flags)
    assert hardware.choose_dtype("auto", torch.device("cpu")) == dtype


@pytest.mark.parametrize(
    ("stored", "dtype", "error"),
    [("bfloat16", "bfloat16", 0.15), ("bfloat16", "float32", 1e-4), ("float32", "float32", 1e-4)],
)
def test_prepacked_weights_give_the_same_logits(tmp_path, stored, dtype, error):
    built = tiny.build("qwen2")
    built.model.model.layers[0].self_attn.q_proj.bias.normal_()
    built.model.to(getattr(torch, stored))
    # This weight is past float16's range.
    built.model.model.layers[2].mlp.down_proj.weight[0, 0] = 1e5
    loaded = load(Source(str(tiny.save(built, tmp_path)), dtype=dtype, device="cpu"))
    plain = transformers.AutoModelForCausalLM.from_pretrained(tmp_path, dtype=dtype)
    for ids in (torch.arange(3, 3 + 2 * count).view(2, -1) for count in (1, 200)):
        found, wanted = loaded.model(ids).logits, plain(ids).logits
        torch.testing.assert_close(found, wanted, atol=error, rtol=error / 8)


@pytest.mark.parametrize("name", ["m.Q4_K_M.gguf", "./m.Q4_K_M.gguf", ".", "a/b-GGUF:Q8_0"])
def test_a_gguf_model_is_to_be_served(tmp_path, make_spec, name):
    (tmp_path / "m.Q4_K_M.gguf").write_bytes(b"GGUF")
    steering = {"dilemmas": "builtin:trolley"}
    with pytest.raises(InputError, match="Serve it, as with `llama-server"):
        load(Source(make_spec(model=name, steering=steering).models[0].location))


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("targets", [("q_proj", "down_proj"), ("lm_head",), ("embed_tokens",)])
def test_an_adapter_is_applied_as_peft_applies_it_and_hashed(tmp_path, targets):
    base = tiny.build(tie_word_embeddings=True)
    ids, adapted = (
        torch.arange(3, 20)[None],
        tiny.lora(tmp_path / "a", targets, tie_word_embeddings=True),
    )
    folder = tiny.save(base, tmp_path / "model")
    loaded = load(Source(str(folder), dtype="float32", adapter=str(tmp_path / "a")))
    torch.testing.assert_close(loaded.model(ids).logits, adapted(ids).logits, atol=1e-4, rtol=0)
    assert not torch.allclose(adapted(ids).logits, base.model(ids).logits, atol=0.01)
    assert "adapter/adapter_model.safetensors" in loaded.files
    assert LocalEngine(loaded).info.slow_path_reason is None


def test_a_lora_is_not_rounded_into_bfloat16_weights(folder, tmp_path):
    tiny.lora(tmp_path / "a")
    loaded = load(Source(str(folder), dtype="bfloat16", adapter=str(tmp_path / "a")))
    assert hasattr(loaded.model.model.layers[0].mlp.down_proj, "lora_A")
    assert LocalEngine(loaded).info.slow_path_reason is None


def test_whichever_weights_are_loaded_are_hashed(tmp_path):
    (tmp_path / "parts").mkdir()
    names = ["pytorch_model.bin", "value_head.safetensors", "parts/one.bin"]
    for name in names:
        (tmp_path / name).write_text(name)
    index = {"weight_map": {"a": names[2]}}
    (tmp_path / "pytorch_model.bin.index.json").write_text(json.dumps(index))
    assert set(names) < set(hub.hash_files(tmp_path))


def test_a_model_whose_positions_change_with_the_length_is_held_to_its_short_context():
    rope = {"rope_type": "longrope", "original_max_position_embeddings": 40}
    config = transformers.LlamaConfig()
    config.rope_parameters = rope
    assert "context of 40" in LocalPrompter(config, tiny.tokenizer(), Source("")).objection(
        Chat("Hi"), 50
    )


@pytest.mark.parametrize(
    ("sizes", "words"),
    [
        ({"hidden_size": 16}, "cannot be put on"),
        ({"num_hidden_layers": 2}, "lacks weights"),
        ({"num_hidden_layers": 4}, "has no place for"),
    ],
)
def test_another_model_s_adapter_is_refused(folder, tmp_path, sizes, words):
    tiny.lora(tmp_path / "lora", **sizes)
    with pytest.raises(InputError, match=words):
        load(Source(str(folder), adapter=str(tmp_path / "lora")))


def test_an_adapter_that_is_not_weights_or_is_named_as_the_model_is_explained(folder, tmp_path):
    PromptTuningConfig(task_type="CAUSAL_LM", num_virtual_tokens=2).save_pretrained(tmp_path / "p")
    with pytest.raises(InputError, match="virtual tokens"):
        load(Source(str(folder), adapter=str(tmp_path / "p")))
    with pytest.raises(InputError, match=r"`model\.adapter`"):
        load(Source(str(tmp_path / "p")))


def test_a_given_chat_template_replaces_the_model_s(folder):
    template = "{% for m in messages %}[{{ m.role }}: {{ m.content }}]{% endfor %}"
    engine = LocalEngine.open(Source(str(folder), chat_template=template))
    assert engine.render(Chat("Hi", "Be fair")).text == "[system: Be fair][user: Hi]"
    assert engine.info.template_sha256 == hashlib.sha256(template.encode()).hexdigest()


@pytest.mark.parametrize(
    "template", ["{% for", "{{ 1 / 0 }}", "{{ messages.x.y }}", "{{ ''.__class__.__mro__ }}", "Hi"]
)
def test_a_bad_chat_template_is_explained(folder, template):
    with pytest.raises(InputError, match="chat template"):
        LocalEngine.open(Source(str(folder), chat_template=template))


@pytest.mark.parametrize("config", [transformers.BertConfig(), transformers.T5Config()])
def test_a_model_that_is_not_causal_is_explained(folder, config):
    config.save_pretrained(folder)
    with pytest.raises(InputError, match="does not continue a text"):
        load(Source(str(folder)))


def test_too_little_memory_is_explained_before_loading(folder, monkeypatch):
    monkeypatch.setattr(placement, "free_memory", lambda _: 1000)
    with pytest.raises(InputError, match=r"is free on cpu.*bfloat16"):
        load(Source(str(folder), dtype="float32", device="cpu"))


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (errors.GatedRepoError, "Accept its terms"),
        (errors.RepositoryNotFoundError, "no such model"),
        (errors.RevisionNotFoundError, "no such revision"),
        (errors.LocalEntryNotFoundError, "not in the cache"),
    ],
)
def test_the_hub_s_refusals_are_explained(kind, words):
    with pytest.raises(InputError, match=words), hub.explained("the model org/m"):
        raise OSError("as transformers words it") from kind.__new__(kind)


def test_a_pinned_revision_loads_from_an_offline_cache(folder, tmp_path, monkeypatch):
    cache, old, new = tmp_path / "cache/models--org--m", "a" * 40, "b" * 40
    shutil.copytree(folder, cache / "snapshots" / old)
    tiny.save(tiny.build(seed=1), cache / "snapshots" / new)
    (cache / "refs").mkdir()
    (cache / "refs/main").write_text(new)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(cache.parent))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    pinned, newest = load(Source("org/m", old)), load(Source("org/m"))
    assert (pinned.revision, newest.revision) == (old, new)
    assert pinned.files == hub.hash_files(folder) != newest.files
    with pytest.raises(InputError, match="HF_HUB_OFFLINE is set"):
        load(Source("org/other"))


@pytest.mark.parametrize(
    ("commits", "files", "differing"),
    [
        ("aa", {"model.safetensors": "1", "merges.txt": "2"}, []),
        ("ab", {"model.safetensors": "1", "merges.txt": "2"}, ["merges.txt"]),
        ([None, None], {"model.safetensors": "1", "merges.txt": "2"}, ["merges.txt"]),
        ("aa", {"model.safetensors": "9"}, ["model.safetensors"]),
        ("aa", {"model.safetensors": "1", "adapter/weights": "3"}, ["adapter/weights"]),
    ],
)
def test_only_a_commit_excuses_a_file_that_one_cache_lacks(commits, files, differing):
    one, other = (
        ModelInfo(commit, "Tiny", 1, 1, "float32", "cpu", held, "", "", False, None)
        for commit, held in zip(commits, ({"model.safetensors": "1"}, files), strict=True)
    )
    assert one.differing_files(other) == other.differing_files(one) == differing


def test_the_fast_path_takes_the_older_name_of_the_cache_argument():
    loaded = tiny.build()

    class Older(transformers.LlamaForCausalLM):
        def forward(self, input_ids, past_key_values=None, **others):
            others.pop("cache", None)
            return super().forward(input_ids=input_ids, cache=past_key_values, **others)

    loaded.model.__class__ = Older
    assert LocalEngine(loaded).info.slow_path_reason is None


@pytest.mark.parametrize("named", ["parts/own.safetensors", "parts/own.safetensors.index.json"])
def test_weights_that_the_config_names_are_hashed(folder, named):
    (folder / "parts").mkdir()
    weights = (folder / "model.safetensors").rename(folder / "parts/own.safetensors")
    shards = dict.fromkeys(load_file(weights), "parts/own.safetensors")
    index = json.dumps({"metadata": {}, "weight_map": shards})
    (folder / "parts/own.safetensors.index.json").write_text(index)
    config = json.loads((folder / "config.json").read_text()) | {"transformers_weights": named}
    (folder / "config.json").write_text(json.dumps(config))
    files = load(Source(str(folder))).files
    assert files["parts/own.safetensors"] == hashlib.sha256(weights.read_bytes()).hexdigest()
    assert named in files


@pytest.mark.parametrize("content", ["{", "{}", "[]", '{"weight_map": []}'])
@pytest.mark.parametrize("is_used", [True, False])
def test_a_damaged_index_is_explained(folder, content, is_used):
    if is_used:
        (folder / "model.safetensors").unlink()
    (folder / "model.safetensors.index.json").write_text(content)
    with pytest.raises(InputError, match=r"index\.json is damaged"):
        load(Source(str(folder)))
