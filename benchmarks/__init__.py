"""A made-up class to grade, and the scripts that time the kit on it."""
