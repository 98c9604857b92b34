"""The commands. Each imports what it needs when it runs, so that the command line starts fast."""
