"""Reads a bundle's files as plain JSON, apart from the product's own readers."""

import json


def read_results(bundle):
    return json.loads((bundle / "data/results.json").read_text())


def read_records(bundle, file):
    return list(map(json.loads, (bundle / "data/evidence" / file).read_text().splitlines()))
