"""Decides from traces which checks hold. Nothing here runs student code."""
