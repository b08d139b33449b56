"""One wrong indent can hide where definitions begin and end. This finds the line, by trial.

The file is read again with the line moved. That reading is kept if it saves more of the file.
"""

import ast
import re
from collections.abc import Iterator

from pathcheck.watch.source import DEFINING_NODES, MAX_REPARSED, Source, is_code, raising

MAX_GUESSING = MAX_REPARSED // 10  # characters parsed
WRONG_INDENT = SyntaxError("its indent does not fit the lines around it")

_HEADER = re.compile(r"\s*(def|class|if|elif|else|for|while|with|try|except|finally)\b")
_DEFINES = re.compile(r"\s*(@|def |class )")
_FIRST_STEP = re.compile(r"^(?:def|class) .*:\n+([ \t]+)\S", re.MULTILINE)


def read_source(file: str, text: str) -> Source:
    """The reading that saves most. The function that holds a moved line is still lost."""
    best = plain = Source(file, text)
    moved: dict[int, str] = {}
    spent = plain.reparsed
    for error in sorted(plain.indent_errors):
        if (spent := spent + len(text)) > MAX_GUESSING:
            break
        before = moved
        for number, line in _guesses(best.lines, error):
            if spent > MAX_GUESSING:
                break
            tried = before | {number: line}
            reading = _with_moved(plain, tried)
            spent += len(text) + reading.reparsed
            if len(reading.problems) <= len(best.problems) and _saved(reading) > _saved(best):
                best, moved = reading, tried
    return best


def _guesses(lines: list[str], error: int) -> Iterator[tuple[int, str]]:
    """Line numbers, each with its line moved, from the error upwards.

    A method that slips out of its class reads well enough, and Python objects only at the next.
    """
    found = _FIRST_STEP.search("\n".join(lines))
    step = found[1] if found else "    "
    numbers = [number for number, line in enumerate(lines, 1) if is_code(line)]
    code = ["", *(lines[number - 1] for number in numbers), ""]
    last = sum(number <= error for number in numbers) - 1
    for place in range(last, -1, -1):
        above, line, below = code[place : place + 3]
        margins = []
        if _HEADER.match(line):
            margins.append(_margin(below).removesuffix(step))
        elif place >= last - 1:
            margins.append(_margin(above) + (step if above.rstrip().endswith(":") else ""))
            if line.lstrip().startswith("@") or (_margin(below) and not _DEFINES.match(below)):
                margins.append(_margin(below))
        for margin in dict.fromkeys(margins):
            if margin != _margin(line):
                yield numbers[place], margin + line.lstrip()


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _with_moved(plain: Source, moved: dict[int, str]) -> Source:
    lines = (moved.get(number, line) for number, line in enumerate(plain.lines, 1))
    reading = Source(plain.file, "\n".join(lines))
    reading.problems += [p for p in plain.problems if p.code == "non_breaking_spaces"]
    for number in moved:
        _spoil(reading.statements, number, reading.report(WRONG_INDENT, number))
    return reading


def _spoil(statements: list[ast.stmt], line: int, message: str) -> None:
    """The function above the line is lost even if the guess took the line out of it."""
    for place, node in reversed(list(enumerate(statements))):
        first = [*getattr(node, "decorator_list", ()), node][0]
        if isinstance(node, DEFINING_NODES) and first.lineno <= line:
            if isinstance(node, ast.ClassDef):
                _spoil(node.body, line, message)
            elif isinstance(node, ast.FunctionDef):
                statements[place] = raising(node.name, message, line)[0]
            return


def _saved(source: Source) -> tuple[int, ...]:
    """Definitions count first, then having few problems, then well-formed classes."""
    broken = {problem.line for problem in source.problems}
    classes = [node for node in source.statements if isinstance(node, ast.ClassDef)]
    nodes = [node for node in source.statements if not _is_method(node)]
    nodes += [member for node in classes for member in node.body if _is_method(member)]
    lost = sum(isinstance(node, ast.FunctionDef) and node.lineno in broken for node in nodes)
    found = sum(isinstance(node, DEFINING_NODES) for node in nodes)
    return found - lost, -len(source.problems), sum(map(_shape, classes))


def _shape(node: ast.ClassDef) -> int:
    """Statements above the methods are fields. Those below have mostly slipped out of a method."""
    loose = [not _is_method(member) for member in node.body]
    fields = [*loose, False].index(False)
    return len(node.decorator_list) + fields - sum(loose[fields:])


def _is_method(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef(args=ast.arguments(args=[ast.arg("self"), *_])):
            return True
        case ast.FunctionDef(decorator_list=[ast.Name("staticmethod" | "classmethod"), *_]):
            return True
        case ast.Assign(value=ast.Call(ast.Name("staticmethod"))):
            return True
    return False
