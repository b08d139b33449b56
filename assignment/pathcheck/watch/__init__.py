"""Runs student code and records what it does. Nothing here knows a right answer."""
