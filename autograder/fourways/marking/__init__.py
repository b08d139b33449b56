"""Marking written answers: the marks, what they add up to, the marking page, and merging."""
