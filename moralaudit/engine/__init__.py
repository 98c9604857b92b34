"""Runs requests on a model: score, generate, read and capture. It knows nothing of morality.

`protocol` holds the records and the interface, and imports no torch. `local` implements the
interface on transformers weights, and `served` on an endpoint. `opening` chooses between them.
"""
