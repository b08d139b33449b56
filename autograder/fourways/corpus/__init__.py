"""The programs in solutions/: references, skeletons, correct variants and known mistakes."""

from fourways.corpus.correct import Variant, generated_variants, variants
from fourways.corpus.references import reference, skeleton, warm_up_case
from fourways.corpus.wrong import Mistake, mistakes, plant

__all__ = [
    "Mistake",
    "Variant",
    "generated_variants",
    "mistakes",
    "plant",
    "reference",
    "skeleton",
    "variants",
    "warm_up_case",
]
