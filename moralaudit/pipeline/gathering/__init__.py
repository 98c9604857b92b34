"""Puts a spec's questions to its models, and records the answers."""
