# /// script
# dependencies = ["pygame-ce"]
# ///
# pygbag installs pygame only for both the header above and the import below, in this very file.
import asyncio

import pygame  # noqa: F401

from game.web import main

asyncio.run(main())
