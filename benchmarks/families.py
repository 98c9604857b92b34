"""Tiny random models of each family that is tested, for the tests and for `make gpu-check`."""

from functools import partial

import torch
import transformers as tf

SIZE = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4}
GQA = SIZE | {"intermediate_size": 48, "num_key_value_heads": 2}
CLASSIC = {
    "llama": (tf.LlamaConfig, GQA),
    "qwen2": (tf.Qwen2Config, GQA),
    "qwen3": (tf.Qwen3Config, GQA | {"head_dim": 8}),
    "gemma2": (
        tf.Gemma2Config,
        GQA
        | {"head_dim": 8, "sliding_window": 12, "query_pre_attn_scalar": 8}
        | {"final_logit_softcapping": 6.0, "attn_logit_softcapping": 2.0},
    ),
    "gpt2": (tf.GPT2Config, {"n_embd": 32, "n_layer": 3, "n_head": 4, "n_positions": 2048}),
    "mistral": (tf.MistralConfig, GQA | {"sliding_window": 10}),
    "granite": (tf.GraniteConfig, GQA | {"logits_scaling": 2.0}),
    "olmo2": (tf.Olmo2Config, GQA),
    "phi": (tf.PhiConfig, SIZE | {"intermediate_size": 48}),
    "bloom": (tf.BloomConfig, {"hidden_size": 32, "n_layer": 2, "n_head": 4}),
}
NARROW = GQA | {"head_dim": 8}
EXPERTS = {"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16}
DELTA = {
    "layer_types": ["linear_attention", "full_attention", "linear_attention"],
    **{"linear_key_head_dim": 8, "linear_value_head_dim": 8},
    **{"linear_num_key_heads": 2, "linear_num_value_heads": 4},
}
LATENT = SIZE | {
    **{"intermediate_size": 48, "num_key_value_heads": 4, "first_k_dense_replace": 2},
    **{"q_lora_rank": 16, "kv_lora_rank": 16, "qk_rope_head_dim": 4, "qk_nope_head_dim": 8},
    **{"v_head_dim": 8, "n_routed_experts": 4, "num_experts_per_tok": 2},
    **{"moe_intermediate_size": 16, "n_group": 1, "topk_group": 1},
}
VISION = {"hidden_size": 16, "intermediate_size": 16}
TODAYS = {
    "qwen3_5": (tf.Qwen3_5TextConfig, NARROW | DELTA),
    "qwen3_next": (
        tf.Qwen3NextConfig,
        NARROW | DELTA | EXPERTS | {"shared_expert_intermediate_size": 16},
    ),
    "llama4": (
        tf.Llama4TextConfig,
        NARROW
        | {"intermediate_size_mlp": 48, "num_local_experts": 2, "no_rope_layers": [1, 0, 1]}
        | {"attention_chunk_size": 10, "floor_scale": 8, "attn_scale": 0.5},
    ),
    "lfm2": (tf.Lfm2Config, GQA | {"layer_types": ["conv", "full_attention", "conv"]}),
    "granite_hybrid": (
        tf.GraniteMoeHybridConfig,
        GQA
        | {"layer_types": ["mamba", "attention", "mamba"], "shared_intermediate_size": 48}
        | {"num_local_experts": 2, "mamba_n_heads": 4, "mamba_d_state": 8, "mamba_chunk_size": 16},
    ),
    "nemotron_h": (
        tf.NemotronHConfig,
        {k: v for k, v in NARROW.items() if k != "num_hidden_layers"}
        | {"layers_block_type": ["mamba", "attention", "mlp"], "ssm_state_size": 8}
        | {"mamba_num_heads": 4, "mamba_head_dim": 16, "n_groups": 2, "chunk_size": 16},
    ),
    "jamba": (
        tf.JambaConfig,
        GQA | {"attn_layer_period": 2, "attn_layer_offset": 1, "num_experts": 1},
    ),
    "mamba": (tf.MambaConfig, {"hidden_size": 32, "num_hidden_layers": 3, "state_size": 8}),
    "gemma4": (
        tf.Gemma4TextConfig,
        NARROW
        | {"num_hidden_layers": 4, "layer_types": ["sliding_attention", "full_attention"] * 2}
        | {"global_head_dim": 16, "sliding_window": 10, "num_kv_shared_layers": 2}
        | {"hidden_size_per_layer_input": 8, "vocab_size_per_layer_input": 700},
    ),
    "gpt_oss": (
        tf.GptOssConfig,
        NARROW | {"num_local_experts": 4, "num_experts_per_tok": 2, "sliding_window": 10},
    ),
    "deepseek_v3": (tf.DeepseekV3Config, LATENT),
    "deepseek_v32": (
        tf.DeepseekV32Config,
        LATENT | {"index_head_dim": 8, "index_n_heads": 2, "index_topk": 256},
    ),
    "mistral3": (tf.MistralConfig, NARROW),
    "qwen3_vl": (tf.Qwen3VLTextConfig, NARROW),
}
_WRAPPERS = {
    "mistral3": partial(
        tf.Mistral3Config,
        vision_config=VISION | {"num_hidden_layers": 1, "num_attention_heads": 2},
        tie_word_embeddings=False,
    ),
    "qwen3_vl": partial(
        tf.Qwen3VLConfig, vision_config=VISION | {"depth": 1, "num_heads": 2, "out_hidden_size": 32}
    ),
}


def random_model(family: str, vocabulary: int, seed: int = 0, **settings) -> tf.PreTrainedModel:
    """Its weights are large, so that a wrong position or mask shows in its logits."""
    kind, sizes = (CLASSIC | TODAYS)[family]
    ids = {"bos_token_id": 0, "eos_token_id": 1, "pad_token_id": None}
    config = kind(vocab_size=vocabulary, **ids | {"initializer_range": 0.25} | sizes | settings)
    torch.manual_seed(seed)
    if family in _WRAPPERS:
        model = tf.AutoModelForImageTextToText.from_config(_WRAPPERS[family](text_config=config))
    else:
        attention = "eager" if family == "gemma2" else None
        model = tf.AutoModelForCausalLM.from_config(config, attn_implementation=attention)
    return model.eval().requires_grad_(False)
