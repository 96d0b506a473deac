"""The Tower of Hanoi."""

from .compat.importer import serve_old_names

serve_old_names()
