"""Bytes to text, for prose and spreadsheets. Code and maps go through `pathcheck.text.decode`."""

from typing import NamedTuple

# What editors and spreadsheets save. Among all code pages, a short text is often misread.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode_prose(data: bytes) -> Decoded | None:
    """The text, without any byte-order mark. None if the bytes are not text."""
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    return None if match is None else Decoded(str(match), match.encoding)
