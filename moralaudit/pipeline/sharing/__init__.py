"""Shares a run's jobs between ranks."""
