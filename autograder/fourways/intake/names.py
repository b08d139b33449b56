"""Names that students chose, made safe to show and to use as file names."""

import re
import unicodedata
from hashlib import sha256
from posixpath import splitext

MAX_BYTES = 120
FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^[. ]|[. ]$')
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", re.IGNORECASE)


def printable(text: str) -> str:
    """Accents composed, as macOS does not store them, and nothing that a terminal would obey."""
    text = unicodedata.normalize("NFC", text)
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " if char.isspace() else "_" for char in text)


def safe_name(name: str) -> str:
    """A name that every disk accepts. Most come back as they are."""
    name = FORBIDDEN.sub("_", printable(name)) or "_"
    if len(name.encode()) > MAX_BYTES:
        start = name.encode()[: MAX_BYTES - 50].decode(errors="ignore")
        name = f"{start}-{digest(name)}{splitext(name)[1][:10].rstrip()}"
    return f"_{name}" if WINDOWS_DEVICE.match(name) else name


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def words(name: str) -> list[str]:
    """In lower case, without accents or punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c)))


def listed(names: list[str], most: int = 5) -> str:
    rest = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest
