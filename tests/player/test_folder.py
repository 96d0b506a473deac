import os
import time

from game.storage.folder import FolderStorage


def test_only_abandoned_drafts_are_swept_away(tmp_path):
    abandoned = [".options.json.41.tmp", ".totals.csv.7.tmp"]
    others = ["results.json", "results.json.damaged-1", ".notes.tmp", ".notes.txt.3.tmp", ".lock"]
    an_hour_ago = time.time() - 3600
    for name in (*abandoned, *others):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (an_hour_ago, an_hour_ago))
    (tmp_path / ".stars.json.42.tmp").touch()
    storage = FolderStorage(tmp_path)
    storage.write("daily.json", "{}")
    assert set(storage.names()) == {*others, ".stars.json.42.tmp", "daily.json"}
