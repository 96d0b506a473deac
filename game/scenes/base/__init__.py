"""What a scene is: its base classes, its services and where it can lead."""
