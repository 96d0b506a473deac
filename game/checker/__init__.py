"""Checks a move list that someone else wrote. Only the desktop has it.

`decoding` makes lines of bytes, `lines` and `tables` find the moves in one line, `reading` gathers
them, `settling` decides what only the whole list can tell, `replay` judges and `report` words it.
"""
