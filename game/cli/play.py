"""`hanoi play`"""

import re
from argparse import Namespace
from random import Random

from ..formats.links import link_fields, parse_link
from ..storage.folder import FolderStorage, data_folder
from ..text.language import Translator
from ..text.phrases import quote
from .errors import UsageError
from .flags import given_fields
from .window import open_host, run_until_closed

_SMALLEST_SIDE = 320
_LARGEST_SIDE = 8192


def run(options: Namespace, tr: Translator) -> int:
    fields = link_fields(options.link or "")
    if options.link is not None and "?" not in options.link and not any(fields.values()):
        raise UsageError(tr("“{value}” is not a link to a puzzle.", value=quote(options.link)))
    fields |= given_fields(options)
    if options.lang is not None:
        fields["lang"] = options.lang
    if options.lesson is not None:
        fields["lesson"] = options.lesson
    if options.race:
        fields["race"] = "1"
    link = parse_link(fields, Random())

    with open_host(_window_size(options.window, tr), tr) as host:
        from ..app import App

        app = App(host, FolderStorage(data_folder()), Random())
        if options.fullscreen or options.window:
            app.context.set_for_visit(fullscreen=options.fullscreen)
        app.open(link)
        run_until_closed(app)
    return 0


def _window_size(text: str | None, tr: Translator) -> tuple[int, int] | None:
    if text is None:
        return None
    if match := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip()):
        size = int(match[1]), int(match[2])
        if min(size) >= _SMALLEST_SIDE and max(size) <= _LARGEST_SIDE:
            return size
    raise UsageError(
        tr(
            "window cannot be “{value}”: give a size such as 1280x800, "
            "each side from {least} to {most}.",
            value=quote(text),
            least=_SMALLEST_SIDE,
            most=_LARGEST_SIDE,
        )
    )
