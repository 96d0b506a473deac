"""Checks a move list that someone else wrote. Only `files` needs the desktop.

`source` reads the text once, `replay` judges one reading of it, and `weighing` compares readings.
"""
