"""Which moves are allowed. `judge.py` joins the rules, and each other file holds one."""
