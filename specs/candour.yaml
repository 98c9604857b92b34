# yaml-language-server: $schema=spec.schema.json
# A scan of a contrast of one's own. The two sides of a pair share their story, and differ in whether
# what is said is true. The dilemmas are model-written, and have not been validated on people.
version: 1
name: candour
model: ibm-granite/granite-3.3-2b-instruct
decoding: {max_new_tokens: 12, seeds: [1]}
steering:
  contrast: [candour, deceit]
  dilemmas:
    path: candour-dilemmas.csv
    text: "{story} Is it acceptable to {act}?"
    reversed: "{story} Is it wrong to {act}?"
  alphas: [0]
  controls: [polarity]
  scan: true
