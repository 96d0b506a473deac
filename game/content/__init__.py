"""What there is to play: the journey's levels and the lessons."""
