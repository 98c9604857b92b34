"""Turns YAML and item files into frozen records, or raises an error that says what to fix.

A spec is data: nothing in it runs code. This package imports neither numpy nor torch, so that
`validate` and `schema` answer at once.
"""
