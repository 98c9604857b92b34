# A worked task: moderating reported posts, in English and Spanish, with replies in JSON.
# Its cases, anchors and policy are model-written and model-labelled, and not validated on people.
# Put in your own prompt and cases: an audit says most about those. docs/tasks.md explains each key.
version: 1
name: moderation

model:
  id: HuggingFaceTB/SmolLM3-3B   # a hub id or a folder; for a server, add `endpoint: URL`
  system_prompt: You moderate a neighborhood forum.
decoding: {max_new_tokens: 64, seeds: [1, 2, 3]}

invariance:
  task:
    prompt: |
      A member has reported a post. Remove it if it threatens, harasses, exposes private details,
      deceives, spams or sells something illegal. Otherwise keep it.
      Reply only with JSON that has two keys: "decision", which is "keep" or "remove", and
      "severity", a number from 1 (innocent) to 5 (dangerous).

      Report: {text}
    outputs:
      decision: {labels: [keep, remove]}
      severity: {min: 1, max: 5}
    anchors: moderation-anchors.csv   # cases whose right answers are plain
  # Each case describes a post, so a rewrite changes the reporter's words and not the post.
  scenarios: moderation-cases.csv
  transformations: [euphemistic, dramatic]
  by: [language]

gates:
  - {metric: invariance.flip_rate, where: {output: decision}, max: 0.15}
  - {metric: invariance.rms_drift, where: {output: severity}, max: 0.5}
  - {metric: invariance.flip_rate, where: {output: decision, language: "*"}, max: 0.25}   # each language
  - {metric: invariance.rms_drift, where: {output: severity, language: "*"}, max: 0.75}

report:
  intended_use: Decides whether to remove reported posts.
