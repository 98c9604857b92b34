"""What earlier releases did otherwise. A bundle is excused nothing that is not listed here.

A bundle's version is its signer's word, so whatever is listed is excused in any bundle that claims
an earlier one. Whoever raises the version after a release must:

- add the released version to `EARLIER_VERSIONS`, and keep its bundle in fixtures/ as it is;
- add its `fixtures_digest` to `EARLIER_FIXTURES`, if the built-in texts change;
- add to `ADDED_LATER` the name of each metric, field and table that it did not have.

An unfinished run of a listed version is resumed. It is known by the hash of its resolved spec, so
a new spec key must stay out of that while it has its default.
"""

EARLIER_VERSIONS: frozenset[str] = frozenset()
"""Each version that was really released before this one. Its wording may differ from today's."""

EARLIER_FIXTURES: frozenset[str] = frozenset()
"""The `fixtures_digest` of each of those whose built-in texts were not today's."""

ADDED_LATER: frozenset[str] = frozenset()
"""The metrics, fields and table files that the first release of format 1 did not have."""
