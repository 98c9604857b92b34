"""The command line. It only wires: options in, words and an exit code out."""
