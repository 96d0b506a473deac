"""One screen a module. A scene names a destination and never imports a sibling."""
