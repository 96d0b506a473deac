"""The `hanoi` command. It loads pygame only when a window opens."""
