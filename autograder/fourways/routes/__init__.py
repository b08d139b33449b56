"""The ways to run a term other than with plain files: nbgrader and Gradescope."""
