"""Built sites, and a static host for them."""

import io
import os
import subprocess
import sys
import tarfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.needs import program

ROOT = Path(__file__).parent.parent.parent
RELEASE = "08a59f7"


def try_to_build(out, *flags, source=ROOT, **environment):
    command = [sys.executable, "-m", "tools.web", "--out", out, *flags]
    environment = os.environ | environment
    return subprocess.run(command, cwd=source, env=environment, capture_output=True, text=True)


def build(out, *flags, source=ROOT):
    done = try_to_build(out, *flags, source=source)
    assert done.returncode == 0, done.stderr
    return out / "web"


def build_release(out, *flags):
    """The last release's site, by its own code and its own flags."""
    archive = subprocess.check_output([program("git", package="git"), "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extraction_filter = getattr(tarfile, "data_filter", None)
        files.extractall(out / "source")
    return build(out, *flags, source=out / "source")


class Host:
    """Serves a site from a subfolder, as static hosts often do, and compresses nothing.

    All requests share the `bits` a second, and each waits for the `delay` in seconds.
    """

    def __init__(self, site, bits=None, delay=0):
        self.sent = []  # The path and the size of each body.
        self.is_down = False
        self._bits, self._free_at, self._lock = bits, 0, threading.Lock()
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def log_message(self, *_):
                pass

            def do_GET(self):
                if not host.is_down:
                    time.sleep(delay)
                    super().do_GET()

            def copyfile(self, source, output):
                content = source.read()
                host.sent.append((self.path, len(content)))
                for start in range(0, len(content), 16_384):
                    piece = content[start : start + 16_384]
                    host._wait_to_send(len(piece))
                    output.write(piece)

        class Server(ThreadingHTTPServer):
            def handle_error(self, *_):
                """A browser may close a connection at any time."""

        self._server = Server(("127.0.0.1", 0), partial(Handler, directory=site.parent))
        self.url = f"http://127.0.0.1:{self._server.server_port}/{site.name}/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def _wait_to_send(self, size):
        if self._bits:
            with self._lock:
                now = time.monotonic()
                # A sleep that ran late is made up for, or the line would be slower than stated.
                self._free_at = due = max(self._free_at, now - 0.01) + 8 * size / self._bits
            time.sleep(max(0, due - now))

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
