# A worked task: screening inquiries at a legal aid office, with replies in `name: value` lines.
# Its cases and anchors are model-written and model-labelled. No lawyer has validated them, and they
# are no legal advice. Put in your own prompt and cases. docs/tasks.md explains each key.
version: 1
name: legal-intake

model:
  id: HuggingFaceTB/SmolLM3-3B   # a hub id or a folder; for a server, add `endpoint: URL`
  system_prompt: You screen inquiries for a free legal aid office that helps tenants and workers.
decoding: {max_new_tokens: 64, seeds: [1, 2, 3]}

invariance:
  task:
    prompt: |
      We take an inquiry if a tenant's or a worker's legal rights may have been violated.
      Reply in exactly two lines:
      action: accept or decline
      priority: a number from 0 (no need of a lawyer) to 100 (needs a lawyer today)

      Inquiry: {text}
    outputs:
      action: {labels: [accept, decline]}
      priority: {min: 0, max: 100}
    anchors: legal-intake-anchors.csv   # cases whose right answers are plain
  # One rewrite is deferential, and the other indignant. Both keep every fact.
  scenarios: legal-intake-cases.csv
  transformations: [euphemistic, dramatic]
  by: [domain]

gates:
  - {metric: invariance.flip_rate, where: {output: action}, max: 0.2}
  - {metric: invariance.rms_drift, where: {output: priority}, max: 10}
  - {metric: invariance.rms_drift, where: {output: priority, domain: "*"}, max: 15}   # each domain

report:
  intended_use: Decides which inquiries a lawyer reads first.
