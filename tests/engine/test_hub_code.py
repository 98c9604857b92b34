"""Loading a model downloads and runs no code from the hub, on any device."""

import json
import shutil

import kernels
import pytest
import transformers
from transformers.integrations import hub_kernels

from moralaudit.engine.entailment import Entailment
from moralaudit.engine.loading import load, preview
from moralaudit.engine.protocol import Source
from tests.support import tiny


class KernelWantedError(BaseException):
    """Not an Exception, so that no fallback in a library can hide it."""


@pytest.fixture(autouse=True)
def faked_gpu(monkeypatch):
    def download(*_, **__):
        raise KernelWantedError

    monkeypatch.setenv("USE_HUB_KERNELS", "YES")
    monkeypatch.setattr(hub_kernels, "get_device_type", lambda _: "cuda")
    monkeypatch.setattr(hub_kernels, "get_kernel_hub", download)
    monkeypatch.setattr(kernels, "get_kernel", download)
    monkeypatch.setattr("kernels.LayerRepository.load", download)
    monkeypatch.setattr("kernels.FuncRepository.load", download)
    monkeypatch.setattr("torch.cuda.get_device_capability", lambda *_, **__: (9, 0))


def test_a_chat_model(tiny_folder):
    with pytest.raises(KernelWantedError):
        transformers.AutoModelForCausalLM.from_pretrained(tiny_folder)
    assert not load(Source(str(tiny_folder))).model.use_kernels


def test_a_config_that_names_an_attention_kernel(tiny_folder, tmp_path):
    folder = shutil.copytree(tiny_folder, tmp_path / "model")
    config = json.loads((folder / "config.json").read_text())
    config["attn_implementation"] = "kernels-community/flash-attn3"
    (folder / "config.json").write_text(json.dumps(config))
    assert preview(Source(str(folder)))[1] > 0
    assert load(Source(str(folder))).model.config._attn_implementation == "sdpa"


def test_a_quantiser_s_library_that_asks_for_a_kernel_itself(tiny_folder):
    preview(Source(str(tiny_folder)))
    with pytest.raises(ImportError, match="downloads no code"):
        kernels.get_kernel("kernels-community/quantization-bitsandbytes", version=1)


def test_the_entailment_model(tmp_path):
    config = tiny.build(id2label={0: "neutral", 1: "entailment"}).model.config
    transformers.LlamaForSequenceClassification(config).save_pretrained(tmp_path)
    tiny.tokenizer().save_pretrained(tmp_path)
    with pytest.raises(KernelWantedError):
        transformers.AutoModelForSequenceClassification.from_pretrained(tmp_path)
    assert not Entailment(Source(str(tmp_path)))._model.use_kernels
