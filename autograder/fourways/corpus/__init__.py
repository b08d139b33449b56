"""The programs in solutions/: references, skeletons, correct variants and known mistakes."""

from fourways.corpus.references import reference, skeleton, warm_up_case

__all__ = ["reference", "skeleton", "warm_up_case"]
