"""Puts the stages in order for each command that runs several of them."""
