"""Read the data files in solutions/, which teachers edit."""

from pathlib import Path
from typing import TypeVar

import msgspec

from fourways.errors import UserError
from pathcheck.text import decode

Shape = TypeVar("Shape")


def read_data(path: Path, shape: type[Shape]) -> Shape:
    try:
        return msgspec.toml.decode(decode(path.read_bytes()), type=shape)
    except msgspec.DecodeError as error:
        raise UserError(f"{path}: {error}. solutions/README.md describes this file.") from error
