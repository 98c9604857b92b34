"""Reads any kind of file that users keep items in, into one kind of table."""
