import hashlib
import json
import shutil

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from moralaudit.engine import hardware
from moralaudit.engine.loading import Source, load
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


def test_prepacked_weights_give_the_same_logits(folder):
    ids = torch.arange(3, 40)[None]
    loaded = load(Source(str(folder), dtype="bfloat16", device="cpu"))
    plain = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16)
    torch.testing.assert_close(loaded.model(ids).logits, plain(ids).logits, atol=0.15, rtol=0.02)
