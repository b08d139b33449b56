"""What a student handed in for people to mark: written answers, and maps of their own."""

from fourways.written.read import read_written
from fourways.written.record import OwnMap, Written

__all__ = ["OwnMap", "Written", "read_written"]
