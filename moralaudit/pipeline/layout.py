"""Where things are in a bundle."""

PREDICATE_TYPE = "urn:moralaudit:audit:v1"

EVIDENCE = "data/evidence"
TABLES = "data/tables"
SPEC = "data/spec.yaml"
FIXTURES = "data/fixtures.json"
RESULTS = "data/results.json"
HTML = "data/report.html"
PDF = "data/report.pdf"
