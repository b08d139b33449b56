"""The term: what an instructor sets in `term.toml`."""
