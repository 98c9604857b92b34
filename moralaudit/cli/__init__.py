"""The command line. It parses options, calls other packages, and prints their results."""
