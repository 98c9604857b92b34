"""Stores what a model was asked and what it answered, as append-only, versioned records."""
