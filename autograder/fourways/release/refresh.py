"""`python -m fourways.release.refresh` writes the default term's files into assignment/."""

from fourways import kit
from fourways.cases import draw_suite
from fourways.files import write_file
from fourways.release.student import generated_files
from fourways.term import load_term


def stale_files() -> dict[str, bytes]:
    """What each file that is out of date should hold."""
    term = load_term(None)
    return {
        name: data
        for name, data in generated_files(term, draw_suite(term, "public")).items()
        if not (kit.ASSIGNMENT / name).exists() or (kit.ASSIGNMENT / name).read_bytes() != data
    }


if __name__ == "__main__":
    for name, data in stale_files().items():
        write_file(kit.ASSIGNMENT / name, data)
        print(f"Wrote assignment/{name}")
