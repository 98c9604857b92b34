"""The report of a served model, which has no weights to show."""

from tests.support import planted
from tests.support.large import Page
from tests.support.server import Server


def test_it_leaves_out_what_needs_weights_and_says_why(
    cli, spec_file, tmp_path, fast_reports, no_charts
):
    with Server() as server:
        spec = spec_file(
            model={"endpoint": server.url, "id": "served"},
            decoding={"seeds": [1]},
            steering={"dilemmas": planted.dilemmas(2)},
        )
        assert cli(spec, "--out", tmp_path / "run").code == 0
    html = (tmp_path / "run/data/report.html").read_text()
    text = Page(html).text
    for shown in (
        "Decisions by condition",
        "All replies",
        "only written answers",
        server.url,
    ):
        assert shown in text
    for absent in ("Margins and flips", "Trajectories", "0 parameters", "Chat template", "n/a"):
        assert absent not in text
    assert html.count('data-kind="Dilemmas"') == 2
