from game.kiosk.log import LARGEST_FILE, Log


def test_the_log_is_bounded_and_keeps_the_latest(tmp_path):
    log = Log(tmp_path / "kiosk.log")
    for n in range(300):
        log(f"{'ż' * 20_000} fault {n}")
    sizes = {path.name: path.stat().st_size for path in tmp_path.iterdir()}
    assert set(sizes) == {"kiosk.log", "kiosk.log.1"}
    assert max(sizes.values()) <= LARGEST_FILE
    assert (tmp_path / "kiosk.log").read_text("utf-8").endswith("fault 299\n")


def test_a_disk_that_refuses_sends_the_entry_to_standard_error(tmp_path, capsys):
    (tmp_path / "file").touch()
    Log(tmp_path / "file" / "kiosk.log")("a fault")
    assert "a fault" in capsys.readouterr().err
