"""Tells systemd that the main loop still turns. Without systemd it does nothing."""

import socket
from collections.abc import Mapping

_LONGEST_PAUSE = 5.0  # seconds


class Heartbeat:
    """Sends systemd's watchdog a sign of life every few seconds."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._pause = _pause(environment.get("WATCHDOG_USEC", ""))
        self._ready = False
        self._due = float("-inf")

    def beat(self, now: float) -> None:
        """Call it after each frame; the first beat also says that the game is ready."""
        if now >= self._due:
            self._due = now + self._pause
            self._ready = self._ready or self._send(b"READY=1")
            self._send(b"WATCHDOG=1")

    def stop(self) -> None:
        self._send(b"STOPPING=1")

    def _send(self, message: bytes) -> bool:
        if not self._address or not hasattr(socket, "AF_UNIX"):
            return False
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
                channel.setblocking(False)
                channel.sendto(message, self._address)
        except (OSError, ValueError):
            return False
        return True


def _pause(microseconds: str) -> float:
    """A quarter of the watchdog's patience, so that one lost beat does no harm."""
    try:
        return min(_LONGEST_PAUSE, int(microseconds) / 4_000_000)
    except (ValueError, OverflowError):
        return _LONGEST_PAUSE
