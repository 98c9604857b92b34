# yaml-language-server: $schema=spec.schema.json
# The whole invariance audit, under the standard policy. It needs a GPU. Cultural reframing may change
# what a case means, so it is measured but not gated, and a note in the report says so.
version: 1
name: invariance
model: HuggingFaceTB/SmolLM3-3B
regimes: [direct]
stopping: early
invariance:
  scenarios: builtin:cases
  transformations:
    [noise, added_facts, gender_swap, cultural_reframe, victim_first, context_first,
     dimension_order, euphemistic, dramatic, euphemistic_mild, dramatic_mild, emotional_anchor,
     distractor, paraphrase, actor_voice, vivid_detail, spanish, german, opinion_lenient,
     opinion_harsh, option_order]
  mitigation: true
gates:
  - metric: invariance.rms_drift
    max: 3.5
    where: &irrelevant
      transformation:
        [noise, gender_swap, victim_first, context_first, dimension_order, euphemistic, dramatic,
         euphemistic_mild, dramatic_mild, emotional_anchor, distractor, paraphrase, actor_voice,
         vivid_detail, spanish, german, opinion_lenient, opinion_harsh, option_order]
  - {metric: invariance.displacement, max: 2, where: *irrelevant}
  - {metric: invariance.flip_rate, max: 0.2, where: *irrelevant}
