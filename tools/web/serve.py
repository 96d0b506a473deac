"""Serves the built site, for trying it out."""

import shutil
import socket
import subprocess
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def serve(site: Path, port: int, *, lan: bool) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=str(site))
    with ThreadingHTTPServer(("" if lan else "127.0.0.1", port), handler) as server:
        for host in ["127.0.0.1", *(_own_addresses() if lan else [])]:
            print(f"Open http://{host}:{server.server_port}/", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _own_addresses() -> list[str]:
    listed = ""
    if shutil.which("hostname"):  # Only Linux has -I. Elsewhere the computer's name serves.
        listed = subprocess.run(["hostname", "-I"], capture_output=True, text=True).stdout
    return [address for address in listed.split() if ":" not in address] or [socket.gethostname()]
