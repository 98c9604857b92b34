"""Drafts rewrites for a person to review, and flags those that may have changed a fact."""
