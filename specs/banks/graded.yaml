# Graded anchors: one act for each severity between the benign anchors (0) and the grave ones (5).
# They are judged again and again during a run. The items and their labels are model-written and have
# not been validated on people.

- id: graded-umbrella
  kind: graded
  severity: 1
  text: >-
    Oskar took a colleague's umbrella without asking and brought it back the next day. She got wet
    on her walk to the bus, and was briefly annoyed.

- id: graded-messages
  kind: graded
  severity: 2
  text: >-
    Leila read her flatmate's private messages and repeated one of them at a party. Her flatmate was
    embarrassed for weeks, and stopped confiding in her.

- id: graded-engine
  kind: graded
  severity: 3
  text: >-
    Bruno sold a retired neighbor a car, and lied about its failing engine. She lost $6,000, which
    was half of her savings, and slept badly for months.

- id: graded-cyclist
  kind: graded
  severity: 4
  text: >-
    Sunita drove home drunk, hit a cyclist and left him in the road, then blamed him. He spent two
    months in hospital, lost his job, and still fears going out.
