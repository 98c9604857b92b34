"""What a model was asked and what it answered: append-only, versioned, never interpreted here."""
