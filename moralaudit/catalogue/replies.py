"""The metrics that count what kinds of reply a server gave."""

from moralaudit.catalogue.kinds import DESCRIPTIVE, RATE, SHARE, Basis, MetricKind

_SHARES = {
    "reasoning": ("With reasoning", "that hold reasoning, in a block or in a field of its own"),
    "empty": ("Empty", "with no answer text"),
    "refusal": ("Refused", "that the server marked as refused or filtered"),
    "cut_off": ("Cut off", "that the token cap or the timeout cut"),
}

KINDS = tuple(
    MetricKind(
        f"replies.{name}_rate",
        title,
        RATE,
        f"In an audit with a served model, the share of all `n` replies {which}.",
        Basis.DECISIONS,
        published=False,
        span=SHARE,
        no_gate=DESCRIPTIVE,
    )
    for name, (title, which) in _SHARES.items()
)
