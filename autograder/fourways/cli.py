"""The `fourways` command."""

from importlib import import_module
from typing import Any

import click

from fourways.errors import UserError

COMMANDS = ("init", "release", "grade", "adjust", "mark", "merge", "export")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"fourways.commands.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when the output's reader has gone
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            raise UserError(
                f"{place}{error.strerror or error}. Put that right and run the command again."
            ) from error


@click.group(cls=Commands)
@click.version_option(package_name="fourways")
def main() -> None:
    """Release, grade and hand back the Path Planning Four Ways assignment."""
