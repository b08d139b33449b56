"""The checker in a Jupyter notebook. Each function here returns a picture for its cell to show."""

from pathcheck.notebook.checking import check, show
from pathcheck.notebook.experiments import compare, replay

__all__ = ["check", "compare", "replay", "show"]
