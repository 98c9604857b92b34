"""`python -m moralaudit`."""

from moralaudit.cli.main import main

main()
