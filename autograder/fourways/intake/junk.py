"""What tools leave beside a student's work. It is never opened, and a folder is never entered."""

from fourways.files import DESKTOP_LITTER

CHECKER = "pathcheck"
FOLDERS = {"__MACOSX", "__pycache__", "node_modules", "site-packages", CHECKER}
ENVIRONMENT = "venv"  # junk, unless the student works in it, as beginners do
ENDINGS = (".pyc", ".pyo", ".egg-info", ".dist-info", "~")

# An environment can have any name, and can be the work folder itself. Only its own parts go.
ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
ENVIRONMENT_PARTS = ENVIRONMENT_MARKS | {
    *("bin", "etc", "include", "lib", "lib64", "libs", "library", "dlls", "man"),
    *("scripts", "share", "ssl", "tools"),
}


def is_junk(name: str, in_environment: bool, holds_work: bool) -> bool:
    return (
        name in FOLDERS
        or (name == ENVIRONMENT and not holds_work)
        or is_litter(name)
        or name.startswith((".", "~$"))
        or name.endswith(ENDINGS)
        or (in_environment and name.lower() in ENVIRONMENT_PARTS)
    )


def is_litter(name: str) -> bool:
    """Left by the desktop, and not worth a mention."""
    return name in DESKTOP_LITTER or name == "__MACOSX" or name.startswith("._")
