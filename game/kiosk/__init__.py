"""The exhibit's settings, policies and totals. Nothing here needs pygame."""
