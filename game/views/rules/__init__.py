"""How each rule looks and is set. A module is named after its rule's key."""
