"""Sends the plan's requests to the models, on one process or several, and records the answers."""
