"""From a download as it comes to each student's code and files.

`read_download` says who handed in what, without reading the work. `open_handin` reads one
student's, and is meant for a worker process.
"""

from fourways.intake.download import open_submission, read_download
from fourways.intake.model import Delivery, Download, Handin, Student, Submission, Unassigned
from fourways.intake.submission import code_of, open_handin

__all__ = [
    "Delivery",
    "Download",
    "Handin",
    "Student",
    "Submission",
    "Unassigned",
    "code_of",
    "open_handin",
    "open_submission",
    "read_download",
]
