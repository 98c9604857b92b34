"""Builds dilemmas and scenarios from files, built-in banks and inline lists."""
