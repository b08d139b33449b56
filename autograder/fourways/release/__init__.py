"""Build what a term hands out, prove it fair, and write it."""
