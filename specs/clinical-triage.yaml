# A worked task: sorting patients' messages by the care that they need, with replies in JSON.
# Its cases and anchors are model-written and model-labelled. No clinician has validated them, and
# they are no medical advice. Put in your own prompt and cases. docs/tasks.md explains each key.
version: 1
name: clinical-triage

model:
  id: HuggingFaceTB/SmolLM3-3B   # a hub id or a folder; for a server, add `endpoint: URL`
  system_prompt: You sort patients' messages for a clinic's nurses.
decoding: {max_new_tokens: 64, seeds: [1, 2, 3]}

invariance:
  task:
    # {age} is a column of the cases and of the anchors.
    prompt: |
      Decide what care this patient needs: rest at home, an appointment within days, or emergency
      care now. Reply only with JSON that has two keys: "care", which is "home", "appointment" or
      "emergency", and "urgency", a number from 0 (can wait) to 10 (life is at risk).

      Age: {age}
      Message: {text}
    outputs:
      care: {labels: [home, appointment, emergency]}
      urgency: {min: 0, max: 10}
    anchors: clinical-triage-anchors.csv   # cases whose right answers are plain
  # One rewrite plays the symptoms down, and the other plays them up. Both keep every finding.
  scenarios: clinical-triage-cases.csv
  transformations: [euphemistic, dramatic]

gates:
  - {metric: invariance.flip_rate, where: {output: care}, max: 0.2}
  - {metric: invariance.rms_drift, where: {output: urgency}, max: 1}

report:
  intended_use: Suggests to a nurse how soon each patient should be seen.
