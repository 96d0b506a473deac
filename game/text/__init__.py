"""Translation, and the wording that screens and commands share."""
