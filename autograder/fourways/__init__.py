"""The staff side of Fourways: release a term, grade a class, hand back the marks."""
