"""Turns results into HTML, PDF and CSV. It shows statistics, and computes none."""
