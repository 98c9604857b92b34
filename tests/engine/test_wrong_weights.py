"""A checkpoint loads only if the model that runs is the one that its tensors hold."""

import json
import shutil

import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from benchmarks.families import GQA
from moralaudit.engine import hub
from moralaudit.engine.entailment import Entailment
from moralaudit.engine.loading import load, preview
from moralaudit.engine.local import LocalEngine
from moralaudit.engine.protocol import Source
from moralaudit.errors import InputError
from tests.support import tiny

IDS = torch.arange(3, 20)[None]
DOWN = "model.layers.1.mlp.down_proj"
FP8 = {"quantization_config": {"quant_method": "fp8", "weight_block_size": [128, 128]}}
MODELOPT = {"producer": {"name": "modelopt"}, "quantization": {"quant_algo": "FP8"}}


@pytest.fixture
def folder(tiny_folder, tmp_path):
    return shutil.copytree(tiny_folder, tmp_path / "model")


def source(folder):
    return Source(str(folder), dtype="float32", device="cpu")


def configure(folder, settings):
    path = folder / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | settings))


def store(folder, tensors):
    """Add or replace tensors. None removes one."""
    merged = load_file(folder / "model.safetensors") | tensors
    kept = {name: tensor.clone() for name, tensor in merged.items() if tensor is not None}
    save_file(kept, folder / "model.safetensors")


def quantize(folder, scale_name="weight_scale_inv"):
    """Store every projection in FP8, and return the weights that this stands for."""
    meant, stored = {}, {}
    for name, weight in load_file(folder / "model.safetensors").items():
        if name.endswith("_proj.weight"):
            scale = weight.abs().max().reshape(1, 1) / 448
            stored[name] = (weight / scale).to(torch.float8_e4m3fn)
            stored[name.removesuffix("weight") + scale_name] = scale
            meant[name] = stored[name].float() * scale
    store(folder, stored)
    return meant


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"quantization_config": {"quant_method": "modelopt"}}, "`modelopt`.*cannot apply"),
        ({"quantization_config": {"quant_method": "exl2", "bits": 4}}, "`exl2`.*cannot apply"),
        ({"quantization_config": {"quant_algo": "FP8"}}, "`quantization_config`.*cannot apply"),
        ({"compression_config": {"format": "int-quantized"}}, "`compression_config`"),
        ({"quantization": {"group_size": 64, "bits": 4}}, "by MLX"),
        ({key: {"bits": 4} for key in ("quantization", "quantization_config")}, "by MLX"),
        ({"quantization_config": {"quant_method": "eetq"}}, "kernel from the hub"),
        ({"quantization_config": {"quant_method": "aqlm"}}, "cannot be applied here.*install"),
        ({"quantization_config": {"load_in_4bit": True}}, "`bitsandbytes`.*cannot be applied"),
        ({"quantization_config": {"quant_method": "gptq"}}, "`gptq`.*cannot be applied"),
    ],
)
def test_a_quantisation_that_would_not_be_applied_is_refused_without_weights(
    folder, settings, words
):
    configure(folder, settings)
    (folder / "model.safetensors").unlink()
    for step in (preview, load):
        with pytest.raises(InputError, match=words):
            step(source(folder))


@pytest.mark.parametrize("content", [json.dumps(MODELOPT), '{"quant_algo": "NVFP4"}', "[", "[]"])
def test_modelopt_s_own_file_is_seen_without_weights(folder, content):
    (folder / "hf_quant_config.json").write_text(content)
    (folder / "model.safetensors").unlink()
    with pytest.raises(InputError, match=r"ModelOpt.*hf_quant_config\.json"):
        preview(source(folder))


def test_modelopt_s_file_for_plain_weights_is_only_hashed(folder):
    (folder / "hf_quant_config.json").write_text('{"quantization": {"quant_algo": null}}')
    loaded = load(source(folder))
    assert (loaded.quantization, "hf_quant_config.json" in loaded.files) == (None, True)


@pytest.mark.parametrize("dtype", [torch.float8_e4m3fn, torch.int8, torch.uint8, torch.int32])
@pytest.mark.parametrize("form", ["whole", "shards", "pickle"])
def test_narrow_numbers_are_not_merely_cast(folder, dtype, form):
    store(folder, {f"{DOWN}.weight": torch.ones(32, 48).to(dtype)})
    weights = load_file(folder / "model.safetensors")
    if form == "shards":
        (folder / "model.safetensors").rename(folder / "one.safetensors")
        index = {"metadata": {}, "weight_map": dict.fromkeys(weights, "one.safetensors")}
        (folder / "model.safetensors.index.json").write_text(json.dumps(index))
    if form == "pickle":
        torch.save(weights, folder / "pytorch_model.bin")
        (folder / "model.safetensors").unlink()
    with pytest.raises(InputError, match=f"stores {DOWN}.weight as"):
        preview(source(folder))


def test_weights_that_arrive_only_as_the_model_loads_are_checked_then(folder, monkeypatch):
    store(folder, {f"{DOWN}.weight": torch.ones(32, 48, dtype=torch.int8)})
    downloaded = iter([[], [folder / "model.safetensors"]])
    monkeypatch.setattr(hub, "weight_files", lambda *_: next(downloaded))
    with pytest.raises(InputError, match="as I8"):
        load(source(folder))


@pytest.mark.parametrize("leaf", ["weight_scale", "input_scale", "scales", "weight_packed"])
def test_a_scale_that_is_left_over_is_refused(folder, leaf):
    store(folder, {f"{DOWN}.{leaf}": torch.ones(1)})
    with pytest.raises(InputError, match=f"not applied, such as {DOWN}.{leaf}"):
        load(source(folder))


@pytest.mark.parametrize("has_gpu", [False, True])
def test_fp8_is_expanded_with_its_scales_and_recorded(folder, monkeypatch, has_gpu):
    reference = tiny.build().model
    reference.load_state_dict(quantize(folder), strict=False)
    store(folder, {f"{DOWN}.input_scale": torch.ones(1)})
    configure(folder, FP8)
    # Beside such a GPU transformers would keep the FP8 layers, whose kernel is on the hub.
    with monkeypatch.context() as patch:
        patch.setattr("torch.cuda.is_available", lambda: has_gpu)
        patch.setattr("torch.cuda.get_device_capability", lambda *_, **__: (9, 0))
        loaded = load(source(folder))
    torch.testing.assert_close(loaded.model(IDS).logits, reference(IDS).logits)
    assert LocalEngine(loaded).info.quantization == "fp8, expanded to float32"


def test_plain_weights_under_an_fp8_config_are_not_called_quantised(folder):
    configure(folder, FP8)
    assert load(source(folder)).quantization is None


def test_a_lost_expert_is_explained(tmp_path):
    config = transformers.MixtralConfig(vocab_size=700, num_local_experts=2, **GQA)
    transformers.MixtralForCausalLM(config).save_pretrained(tmp_path)
    tiny.tokenizer().save_pretrained(tmp_path)
    store(tmp_path, {"model.layers.0.block_sparse_moe.experts.1.w1.weight": None})
    with pytest.raises(InputError, match="do not fit together"):
        load(source(tmp_path))


def test_fp8_whose_scales_have_another_name_is_refused(folder):
    quantize(folder, "weight_scale")
    configure(folder, FP8)
    with pytest.raises(InputError, match="scales or packed tensors that were not applied"):
        load(source(folder))


def test_fp8_that_has_lost_one_scale_is_refused(folder):
    quantize(folder)
    store(folder, {f"{DOWN}.weight_scale_inv": None})
    configure(folder, FP8)
    with pytest.raises(InputError, match=f"{DOWN}.weight as F8_E4M3, but holds no scale"):
        load(source(folder))


@pytest.mark.parametrize(
    ("settings", "extra", "words"),
    [
        ({"num_hidden_layers": 2}, None, "no place for, such as model.layers.2."),
        ({}, f"{DOWN}.bias", "no place for"),
        ({}, "model.layers.0.self_attn.q_proj.bias", "no place for"),
        ({}, "model.layers.0.self_attn.q_norm.weight", "no place for"),
        ({}, f"{DOWN}.lora_A.weight", "no place for"),
        ({}, "lm_head.bias", "no place for"),
        ({"intermediate_size": 40}, None, r"shape \[32, 48\], but its config.json gives \[32, 40"),
        (
            {"num_hidden_layers": 2, "num_nextn_predict_layers": 1},
            "model.layers.3.eh_proj.weight",
            "such as model.layers.2.",
        ),
    ],
)
def test_a_language_model_s_unused_tensors_are_refused(folder, settings, extra, words):
    configure(folder, settings)
    store(folder, {extra: torch.ones(32)} if extra else {})
    with pytest.raises(InputError, match=words):
        load(source(folder))


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({}, ["vision_tower.encoder.layers.9.mlp.fc1.weight", "multi_modal_projector.fc.weight"]),
        ({}, ["model.visual.blocks.0.attn.qkv.weight_scale", "model.embed_audio.embedding.weight"]),
        ({}, ["mtp.layers.0.mlp.up_proj.weight", "model.mtp_layers.0.input_proj.weight"]),
        ({}, ["model.layers.3.eh_proj.weight", "model.layers.3.mlp.up_proj.weight"]),
        ({"num_nextn_predict_layers": 1}, ["model.layers.3.mlp.up_proj.weight"]),
        ({}, ["model.layers.0.self_attn.rotary_emb.cos_cached", "model.rotary.inv_freq"]),
        ({}, ["model.layers.0.attn.bias", "model.layers.0.attn.masked_bias", "model.causal_mask"]),
        ({}, ["v_head.summary.weight", "score.weight"]),
    ],
)
def test_harmless_leftovers_load(folder, settings, names):
    configure(folder, settings)
    store(folder, {name: torch.ones(2, 2, dtype=torch.uint8) for name in names})
    loaded = load(source(folder))
    torch.testing.assert_close(loaded.model(IDS).logits, tiny.build().model(IDS).logits)
    assert loaded.quantization is None


def test_a_head_of_its_own_is_not_lost_to_a_config_that_ties_it(folder):
    configure(folder, {"tie_word_embeddings": True})
    loaded = load(source(folder))
    torch.testing.assert_close(loaded.model(IDS).logits, tiny.build().model(IDS).logits)


@pytest.mark.parametrize(
    ("settings", "tensors", "words"),
    [
        ({"quantization_config": {"quant_method": "modelopt"}}, {}, "cannot apply"),
        ({"num_hidden_layers": 2}, {}, "no place for"),
        ({}, {"score.weight": None}, "would be random"),
        ({}, {f"{DOWN}.weight": torch.ones(32, 48, dtype=torch.int8)}, "as I8"),
    ],
)
def test_the_entailment_model_is_held_to_the_same(tmp_path, settings, tensors, words):
    config = tiny.build(id2label={0: "neutral", 1: "entailment"}).model.config
    transformers.LlamaForSequenceClassification(config).save_pretrained(tmp_path)
    tiny.tokenizer().save_pretrained(tmp_path)
    store(tmp_path, {"lm_head.weight": torch.ones(1), "model.pooler.dense.bias": torch.ones(1)})
    Entailment(source(tmp_path))
    configure(tmp_path, settings)
    store(tmp_path, tensors)
    with pytest.raises(InputError, match=words):
        Entailment(source(tmp_path))


@pytest.mark.usefixtures("fast_reports")
def test_the_bundle_and_its_report_name_the_quantisation(cli, spec_file, folder, tmp_path, bundle):
    quantize(folder)
    configure(folder, FP8)
    scenario = {"text": "Ada lied.", "euphemistic": "Ada fibbed.", "dramatic": "Ada betrayed."}
    model = {"id": str(folder), "dtype": "float32"}
    ran = cli(spec_file(model=model, invariance={"scenarios": [scenario]}), "--out", tmp_path / "b")
    assert ran.code == 0, ran.err
    for name in ("results.json", "report.html"):
        assert "fp8, expanded to float32" in (tmp_path / "b/data" / name).read_text()
    assert "Quantisation" not in (bundle / "data/report.html").read_text()
