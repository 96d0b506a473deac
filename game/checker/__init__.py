"""Checks a move list that someone else wrote. Only the desktop has it.

`template` finds the shape that repeats, `reading` sorts the lines by it, and `replay` judges.
"""
