"""The checker inside a Jupyter notebook."""
