"""Errors that reach the user as a message, never as a traceback."""

import click


class UserError(click.ClickException):
    """Bad input. The message names the cause and the next step."""


class GraderFault(click.ClickException):
    """A fault of ours or of the machine. It is never charged to a student."""
