from seesay_app.log import log, log_failure, start_log


def test_the_log_is_capped_and_leaves_out_what_an_error_quotes(tmp_path, monkeypatch):
    monkeypatch.setenv("SEESAY_HOME", str(tmp_path))
    monkeypatch.setattr(log, "handlers", [])
    start_log()
    for _ in range(1000):
        log.info("x" * 1000)
    on_screen = "PIN 4711"
    try:
        int(on_screen)
    except ValueError as error:
        log_failure(error)
    log.handlers[0].close()
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 600_000
    newest = (tmp_path / "seesay.log").read_text("utf-8")
    assert "ValueError" in newest and "test_log.py" in newest and on_screen not in newest
