"""The manual's examples are run, and its links followed."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.needs import program

ROOT = Path(__file__).parent.parent
PAGES = {
    path: path.read_text(encoding="utf-8") for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]
}


def test_each_solve_example_prints_what_the_manual_shows():
    examples = re.findall(r"^\$ hanoi (solve.*)\n((?:[^$`].*\n)+)", "".join(PAGES.values()), re.M)
    assert len(examples) >= 4
    for words, shown in examples:
        command = [sys.executable, "-m", "game", *shlex.split(words), "--lang", "en"]
        assert subprocess.check_output(command, text=True) == shown


def test_each_link_leads_to_a_file_and_a_heading():
    for page, text in PAGES.items():
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            target = (page.parent / name).resolve() if name else page
            assert target.exists(), f"{page.name}: {name}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[target], re.M)
                assert anchor in [each.lower().replace(" ", "-") for each in headings], anchor


@pytest.mark.skipif(sys.platform != "linux", reason="it needs GNU timeout")
def test_the_manuals_loop_runs_a_class_and_survives_an_endless_program(tmp_path):
    loop = re.search(r"(?s)```sh\n(mkdir -p outputs.*?)```", PAGES[ROOT / "docs" / "checking.md"])
    (tmp_path / "programs").mkdir()
    (tmp_path / "programs" / "a b.py").write_text("print(input('n? ') and 'A -> C')")
    (tmp_path / "programs" / "endless.py").write_text("while True: print('A -> B')")
    subprocess.run([program("bash", package="bash"), "-c", loop[1]], cwd=tmp_path, check=True)
    command = [sys.executable, "-m", "game", "check", tmp_path / "outputs", "--format", "json"]
    rows = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    assert [row["verdict"] for row in rows] == ["optimal", "illegal"]
