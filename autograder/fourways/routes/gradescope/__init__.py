"""The Gradescope route: the files of an autograder, and the grading that it runs."""

from fourways.routes.gradescope.bundle import autograder_files

__all__ = ["autograder_files"]
