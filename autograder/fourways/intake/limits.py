"""How much one submission may hold. Junk, such as a virtual environment, is not counted."""

MB = 1_000_000

FILES = 2_000
BYTES = 100 * MB  # unpacked, all files together
CODE_BYTES = 1 * MB  # one Python file, or the code in one notebook
ALL_CODE_BYTES = 5 * MB
NOTEBOOK_BYTES = 25 * MB
FOLDER_DEPTH = 40
PATH_LENGTH = 1_000

ARCHIVE_DEPTH = 4  # archives within archives
ARCHIVE_BYTES = 1_000 * MB  # the archives themselves, which may well hold a virtual environment
ARCHIVE_INDEX_BYTES = 30 * MB  # their lists of contents: about 200,000 entries


class Refusal(Exception):
    """This one submission cannot be read. The message says why."""


def megabytes(size: int) -> str:
    return f"{size // MB:,} MB"
