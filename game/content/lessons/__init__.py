"""The lessons, and the tutor that takes a player through one."""
