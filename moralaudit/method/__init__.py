"""Defines how an audit measures: the rubric, the prompts, the parsers and the constants."""
