from tests.support.forging import assert_refused, edit_json, sign_again


def test_reports_are_made_again_and_say_so(cli, bundle, tmp_path, fast_reports):
    assert cli("pack", bundle, "--out", tmp_path / "a.zip").code == 0
    (out := tmp_path / "new").mkdir()
    assert cli("render", tmp_path / "a.zip", "--out", out).code == 0
    assert {p.name for p in tmp_path.iterdir()} == {"a.zip", "new"}
    for name in ("results.json", "tables/metrics.csv"):
        assert (out / name).read_bytes() == (bundle / "data" / name).read_bytes()
    identity = cli("verify", bundle).out.split("Bundle:")[1].split()[0]
    html = (out / "report.html").read_text()
    assert "This copy is not signed" in html
    assert identity in html
    assert_refused(cli("verify", out / "report.pdf"), "never signed")


def test_render_changes_nothing_and_repeats_no_lie(cli, copy, tmp_path):
    assert_refused(cli("render", copy, "--out", tmp_path), "never replaced", code=2)
    assert_refused(cli("render", copy, "--out", copy / "new"), "change the bundle", code=2)
    ran = cli("render", copy, "--out", tmp_path / "new", "--templates", tmp_path / "none")
    assert_refused(ran, "none", code=2)
    edit_json(copy / "data/results.json", lambda data: data.update(verdict="pass"))
    assert_refused(cli("render", sign_again(copy), "--out", tmp_path / "new"), "verdict")
    assert [p.name for p in tmp_path.iterdir()] == ["copy"]
