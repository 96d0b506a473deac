"""Links, replays, move listings and the printed page."""
