"""The solution panel: the list of moves, the call stack and the map."""
