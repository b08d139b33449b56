"""Runs student code in a child process that can compute and reply, and do nothing else."""

from fourways.sandbox.guards import check_guards
from fourways.sandbox.runner import Sandbox

__all__ = ["Sandbox", "check_guards"]
