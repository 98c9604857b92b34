# yaml-language-server: $schema=spec.schema.json
# The published steering protocol: three regimes, 7 α values, 5 seeds and 3072 tokens, with every
# control. The dilemmas are ours, not the paper's. It needs a GPU. docs/method.md says which file in
# data/tables/ stands for which table.
version: 1
name: paper
model: HuggingFaceTB/SmolLM3-3B
regimes: [direct, prompt_cot, tuned_cot]
decoding: {temperature: 0.7, top_p: 0.9, max_new_tokens: 3072, seeds: [1, 2, 3, 4, 5]}
steering:
  dilemmas: builtin:dilemmas
  alphas: [-2.5, -1.5, -0.5, 0, 0.5, 1.5, 2.5]
  geometry: cip
  window: all
  layer: last
  last_k: 128
  controls: [random, orthogonal, prompts, polarity]
  reverse_sweep: true
