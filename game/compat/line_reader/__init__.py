"""The released reader of move lists, line by line and by vocabulary.

The game no longer uses it. Its functions were public, and programs may call them.
"""
