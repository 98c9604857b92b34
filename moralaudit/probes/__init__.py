"""Says what to ask a model, as plain requests, and what counts as its answer."""
