"""Reads every supported format of item file into one `Table` type."""
