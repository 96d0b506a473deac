"""A game in play: its one owner, and the modes that make it a free game or a level."""
