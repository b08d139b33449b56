"""All the text that a student could get out of a file."""

import base64
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from fourways.corpus.references import BEGIN, strip_solutions
from fourways.release.images import IMAGES
from pathcheck.text import decode

PACKED = re.compile(r'"""([A-Za-z0-9+/=\s]{40,})"""')


def readable_texts(files: Mapping[str, bytes]) -> Iterator[tuple[str, str]]:
    """(file name, text), with zips, notebooks, escapes and packed cases opened."""
    for name, data in files.items():
        if IMAGES in name and not name.endswith(".svg"):
            continue
        if zipfile.is_zipfile(io.BytesIO(data)):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                inside = {f"{name}/{entry}": archive.read(entry) for entry in archive.namelist()}
            yield from readable_texts(inside)
            continue
        text = _text(name, decode(data))
        yield name, text
        for packed in PACKED.findall(text):
            with suppress(ValueError, zlib.error):  # a docstring of plain words looks the same
                yield name, decode(zlib.decompress(base64.b64decode(packed)))


def as_released(notebook: bytes) -> bytes:
    """nbgrader's student copy, but with the hidden tests, which its feedback shows."""
    document = json.loads(notebook)
    for cell in document["cells"]:
        if cell["metadata"].get("nbgrader", {}).get("solution"):
            source = "".join(cell["source"])
            # With no markers, nbgrader takes the whole cell as the solution.
            cell["source"] = strip_solutions(source, "the notebook") if BEGIN in source else ""
    return json.dumps(document).encode()


def _text(name: str, text: str) -> str:
    if name.endswith(".html"):
        return html.unescape(text)
    if name.endswith((".json", ".ipynb")):
        with suppress(ValueError):  # VS Code's JSON may hold comments
            return "".join(_strings(json.loads(text)))
    return text


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield f"\n{key}: "
            yield from _strings(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _strings(inner)
    else:
        yield f"{value} "
