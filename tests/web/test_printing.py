import io
import re

import pytest
from pypdf import PdfReader

from game.cli.main import main
from game.text.language import LANGUAGES

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_is_whole_on_paper_without_lato(browser, capsys, language):
    """DejaVu Sans is what Linux falls back to, and is the widest of the usual typefaces."""
    assert main(["solve", "--disks", "10", "--format", "html", "--lang", language]) == 0
    html = capsys.readouterr().out
    page = browser.new_page(viewport={"width": round(182 / 25.4 * 96), "height": 1000})
    page.set_content(html + "<style>body { font-family: 'DejaVu Sans' !important }</style>")
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    sheets = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    page.close()
    text = "\n".join(sheet.extract_text() for sheet in sheets)
    rows = re.findall(r"(?m)^(\d+)\.? ?\d+ ?[ABC] ?[ABC]$", text)
    assert len(rows) == 1023 and "1023" in rows


@pytest.mark.parametrize("language", LANGUAGES)
def test_eight_disks_fit_on_one_sheet(browser, capsys, language):
    assert main(["solve", "--disks", "8", "--format", "html", "--lang", language]) == 0
    page = browser.new_page()
    page.set_content(capsys.readouterr().out)
    assert len(PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages) == 1
    page.close()
