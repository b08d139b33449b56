"""The folder that a student gets."""

from fourways import kit
from fourways.corpus import skeleton
from fourways.files import read_folder
from fourways.release.handout import handout, handout_page
from fourways.term.model import Term
from pathcheck.answers import ANSWER_FILE, answer_template
from pathcheck.maps import map_text
from pathcheck.parts import PARTS
from pathcheck.suite import PUBLIC_SUITE, Suite

COPIED = ("test_path_planning.py", ".vscode/launch.json")
CHECKER_SUFFIXES = (".py", ".css", ".js", ".typed")


def student_files(term: Term, suite: Suite) -> dict[str, bytes]:
    return {
        **{name: (kit.ASSIGNMENT / name).read_bytes() for name in COPIED},
        **checker_files(),
        **generated_files(term, suite),
        "handout.html": handout_page(term).encode(),
    }


def checker_files() -> dict[str, bytes]:
    """The `pathcheck` package, without its cases."""
    files = read_folder(kit.PATHCHECK)
    return {f"pathcheck/{name}": files[name] for name in files if name.endswith(CHECKER_SUFFIXES)}


def generated_files(term: Term, suite: Suite) -> dict[str, bytes]:
    """The files that follow the term. The default term's are kept in assignment/."""
    texts = {
        "README.md": handout(term),
        "terrain.txt": map_text(term.map),
        f"pathcheck/{PUBLIC_SUITE.name}": suite.to_json(),
        **{PARTS[part].file: skeleton(part, term.tiles) for part in term.parts},
    }
    if term.questions:
        texts[ANSWER_FILE] = answer_template(suite.questions)
    return {name: text.encode() for name, text in texts.items()}
