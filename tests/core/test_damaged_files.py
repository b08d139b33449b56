"""A damaged file loses only the functions that the damage touches, and the student is told."""

import ast

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathcheck.assess import assess
from pathcheck.watch.indents import read_source
from pathcheck.watch.trace import Code
from support.fairness import judge, losses, suite_for
from support.student import solution

RIGHT = solution()
LINES = RIGHT.split("\n")
MAIN = suite_for("path_planning", 1)

DAMAGE = {
    "no colon": lambda line: line.rstrip(":"),
    "bracket left open": lambda line: line[::-1].replace(")", "", 1)[::-1],
    "bracket never opened": lambda line: line.replace("(", "", 1),
    "no indent": str.lstrip,
    "extra indent": lambda line: f"  {line}",
    "a tab": lambda line: f"\t{line.lstrip()}",
    "quote left open": lambda line: f'{line} "oops',
    "docstring left open": lambda line: line.replace('"""', "", 1),
    "a note to self": lambda line: f"TODO finish this later\n{line}",
    "merge conflict": lambda line: f"<<<<<<< HEAD\n{line}\n=======\n>>>>>>> main",
    "half a line": lambda line: line[: len(line) * 2 // 3],
    "curly quotes": lambda line: f"{line} + “a”",
}


def functions(statements):
    return {node.name: node for node in statements if isinstance(node, ast.FunctionDef)}


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_to_one_line_leaves_the_other_functions_as_they_were(kind):
    clean = functions(ast.parse(RIGHT).body)
    tried = 0
    for number, line in enumerate(LINES, 1):
        text = "\n".join([*LINES[: number - 1], DAMAGE[kind](line), *LINES[number:]])
        if (number % 4 and '"""' not in line) or not line or compiles(text):
            continue
        source = read_source("path_planning.py", text)
        read = functions(source.statements)
        assert source.problems, number
        for name, node in clean.items():
            if not node.lineno <= number <= node.end_lineno + 1:
                assert ast.unparse(read[name]) == ast.unparse(node), (number, name)
        tried += 1
    assert tried


def compiles(text):
    try:
        return bool(ast.parse(text))
    except SyntaxError:
        return False


@pytest.mark.parametrize(
    ("source", "lost", "problems"),
    [
        (solution(("dijkstra", "while open_list:", "while open_list")), "dijkstra", "syntax_error"),
        (solution(("astar", "visit_count = 0", "break")), "astar", "syntax_error"),
        (RIGHT.replace("def astar", " def astar"), "astar", "syntax_error"),
        (RIGHT.replace("import heapq", "import math\n  import heapq"), "", "syntax_error"),
        (RIGHT.replace("import heapq", " import heapq"), "", "syntax_error"),
        (RIGHT.replace("if __name__", "  if __name__"), "", "syntax_error"),
        (
            solution(("best_first", "    while", "<<<<<<< HEAD\n=======\n>>>>>>> main\n    while")),
            "best_first",
            "merge_conflict",
        ),
        (RIGHT + "\\\n\\\n\xa0", "", "non_breaking_spaces syntax_error"),
        (RIGHT.replace("    ", "\u00a0" * 4), "", "non_breaking_spaces"),
        (RIGHT + "\ndef dijkstra(terrain, start, goal): pass", "dijkstra", "defined_twice"),
        (RIGHT.replace("import heapq", "import numpy, heapq"), "", "import_not_allowed"),
        (RIGHT.replace("import heapq", "import pathcheck, heapq"), "", "import_not_allowed"),
        ("while True: pass\n" + RIGHT, "", "top_level_code"),
        ("name = input()\n" + RIGHT, "", "top_level_code"),
        ("exit()\n" + RIGHT, "", "top_level_code"),
        (RIGHT.replace("p1: Point", "p1: Piont"), "", "top_level_code"),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_what_it_costs(source, lost, problems):
    assessment = judge(MAIN, source)
    assert losses(assessment) == set(lost.split())
    assert {problem.code for problem in assessment.problems} == set(problems.split())


@pytest.mark.parametrize("damage", ["distance = (", "<<<<<<< HEAD\n=======\n>>>>>>> main"])
def test_a_broken_method_costs_only_itself(damage):
    source = solution(("compute_heuristic", "distance = 0.0", f"pass\n{damage}"), part="eight_ways")
    source = source.replace("\ndistance = (", "\n        distance = (")
    assert losses(judge(suite_for("eight_ways", 1), source)) == {"compute_heuristic"}


@pytest.mark.parametrize(
    ("line", "indent", "lost"),
    [
        ("import heapq", 1, ""),
        ("@dataclass", 2, ""),
        ("g: float", 0, ""),
        ("class AStarPlanner", 1, ""),
        ("def random_grid", 4, ""),
        ("def get_successors", 0, "get_successors"),
        ("successors: list", 4, "get_successors"),
        ("if self.moves == 8", 0, "get_successors"),
        ("def compute_heuristic", 0, "compute_heuristic"),
        ('"""A* search', 4, "plan"),
        ("while open_list", 0, "plan"),
    ],
)
def test_a_wrong_indent_in_a_class_costs_only_its_method(line, indent, lost):
    lines = solution(part="eight_ways").split("\n")
    at = next(at for at, text in enumerate(lines) if text.lstrip().startswith(line))
    lines[at] = " " * indent + lines[at].lstrip()
    assessment = judge(suite_for("eight_ways", 1), "\n".join(lines))
    assert losses(assessment) == set(lost.split())
    assert [problem.code for problem in assessment.problems] == ["syntax_error"]


def test_the_searches_may_live_in_the_students_own_module():
    code = Code({"path_planning.py": "from mine import *", "mine.py": RIGHT}, {})
    assert assess(MAIN, code).score == 72


@given(st.integers(0, len(RIGHT)), st.integers(0, 40), st.text("\0\t\n\f\\'\"([{:@ #x", max_size=6))
def test_any_edit_is_judged_and_every_loss_is_explained(place, length, inserted):
    source = RIGHT[:place] + inserted + RIGHT[place + length :]
    for result in judge(MAIN, source, case_number=5).functions.values():
        assert bool(result.diagnoses) == (result.score < result.max_score)


def test_a_file_that_is_not_text_is_quoted_without_its_control_characters():
    (problem,) = read_source("path_planning.py", "PK\x03\x04\x00").problems
    assert problem.message.endswith(": PK\ufffd\ufffd\ufffd")
