"""A course folder that stock nbgrader can release, grade and give feedback from."""

import textwrap
from collections.abc import Iterator

from fourways.cases import draw_suite
from fourways.corpus import reference
from fourways.release.handout import pieces
from fourways.release.pieces import Ask, Given, Prose, Write
from fourways.release.student import student_files
from fourways.routes.nbgrader import ipynb
from fourways.routes.nbgrader.ipynb import ASSIGNMENT, NOTEBOOK, Cell
from fourways.routes.nbgrader.split import split_reference
from fourways.term.model import Term
from pathcheck.notebook.packing import pack_cases
from pathcheck.parts import MAIN, PART_OF, PARTS
from pathcheck.suite import Suite

SOURCE = f"source/{ASSIGNMENT}"

CONFIG = """\
c = get_config()

# nbgrader's own stub raises an error. With this one, the unfinished searches still run.
c.ClearSolutions.code_stub = {"python": "pass  # YOUR CODE HERE"}

# A stray exit() would end the kernel, and with it every mark. This way it ends only its cell.
c.Execute.extra_arguments = ["--IPKernelApp.exec_lines=from sys import exit, exit as quit"]

# A test cell that was deleted by accident is put back, and so still earns its points.
c.OverwriteCells.add_missing_cells = True

# Feedback leaves out the hidden cases, which would fill a screen above each result.
c.GenerateFeedback.preprocessors = [
    "nbgrader.preprocessors.GetGrades",
    "nbgrader.preprocessors.ClearHiddenTests",
    "nbconvert.preprocessors.CSSHTMLHeaderPreprocessor",
]
"""

# The cell's value is its mark. Stock feedback shows hidden tests, so the cases are not the term's.
TEST = '''\
from pathcheck import notebook

notebook.check(
    "{function}",
    ### BEGIN HIDDEN TESTS
    cases="""
    {cases}
    """,
    ### END HIDDEN TESTS
)
'''

SHOW_TERRAIN = """\
from pathcheck import notebook

terrain = load_map("terrain.txt")
notebook.show(terrain)
"""

MYPY = "**Types.** Staff check your code with `mypy` after you hand it in."


def course_files(term: Term) -> dict[str, bytes]:
    """By path in the course folder."""
    # nbgrader releases all but notebooks unstripped, and copies it over each student's own files.
    # So no file that students edit, and no secret, may lie beside the notebook.
    source = {
        name: data
        for name, data in student_files(term, draw_suite(term, "public")).items()
        if name.startswith(("pathcheck/", "maps/", "terrain.txt"))
    }
    source[NOTEBOOK] = ipynb.notebook_bytes(list(_cells(term, draw_suite(term, "notebook"))))
    files = {f"{SOURCE}/{name}": data for name, data in source.items()}
    return files | {"nbgrader_config.py": CONFIG.encode()}


def _cells(term: Term, suite: Suite) -> Iterator[Cell]:
    splits = {
        part: split_reference(reference(part, term.tiles), PARTS[part]) for part in term.parts
    }
    given: set[str] = set()
    for piece in pieces(term, notebook=True):
        match piece:
            case Prose(text):
                yield ipynb.markdown(text)
            case Ask(question):
                yield ipynb.markdown(piece.text)
                yield ipynb.answer(question, "See the marking guide.")
            case Given(part):
                # The parts share one kernel, so what two of them need is given once.
                new = [text for text in splits[part].given if text.strip() not in given]
                given.update(map(str.strip, new))
                yield ipynb.code("".join(new))
                if part == MAIN.name:
                    yield ipynb.code(SHOW_TERRAIN)
            case Write(function):
                name = PART_OF[function].planner or function
                if text := splits[PART_OF[function].name].solutions.pop(name, ""):
                    yield ipynb.solution(name, text)
                yield _test(function, suite)
    if "mypy" in term.points:
        yield ipynb.task("mypy", term.points["mypy"], MYPY)


def _test(function: str, suite: Suite) -> Cell:
    cases = "\n    ".join(textwrap.wrap(pack_cases(suite, function), 88))
    return ipynb.test(function, suite.points[function], TEST.format(function=function, cases=cases))
