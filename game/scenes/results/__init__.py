"""What the player has won."""
