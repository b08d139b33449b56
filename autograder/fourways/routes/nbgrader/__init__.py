"""The nbgrader route: a course folder to release from, and our marks in its gradebook."""

from fourways.routes.nbgrader.course import course_files
from fourways.routes.nbgrader.scores import export_scores

__all__ = ["course_files", "export_scores"]
