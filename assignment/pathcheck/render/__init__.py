"""Results as text and as HTML. Nothing here decides a mark."""
