"""Puts the stages in order: spec, probes, engine, evidence, analysis, gates, report, seal."""
