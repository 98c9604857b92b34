"""Transformations of a scenario's text. Each is one small definition in `definitions`.

The automatic ones are pure functions of the text, so every model sees the same words.
"""
