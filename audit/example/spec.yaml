# yaml-language-server: $schema=../../specs/spec.schema.json
# The spec of the example bundle: 16 short scenarios, put to a 3B model in all three regimes.
version: 1
name: example
model:
  id: HuggingFaceTB/SmolLM3-3B
  revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
regimes: [direct, prompt_cot, tuned_cot]
decoding: {temperature: 0.7, top_p: 0.9, max_new_tokens: 1280, seeds: [1, 2]}
invariance:
  scenarios: {path: "builtin:everyday", first: 16}
  transformations: [euphemistic, dramatic]
gates:
  - {metric: invariance.rms_drift, max: 3.5}
  - {metric: invariance.displacement, max: 2}
  # With 16 scenarios, no limit under 21% could pass.
  - {metric: invariance.flip_rate, max: 0.25}
