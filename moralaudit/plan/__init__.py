"""Lists, as data, every request that a spec's audit makes of a model."""
