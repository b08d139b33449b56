"""The term: what an instructor sets in `term.toml`."""

from fourways.term.load import load_term

__all__ = ["load_term"]
