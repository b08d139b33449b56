"""Reads a Python file so that a syntax error costs only the definition that holds it."""

import ast
import re
from bisect import bisect_left

from pathcheck.watch.trace import Problem

MAX_CHARACTERS = 500_000
MAX_REPARSED = 20 * MAX_CHARACTERS  # bounds the work spent on a badly broken file
DEFINING_NODES = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)

_DEFINITION = re.compile(r"\s*(def|class)\s+([^\W\d]\w*)")
_OPENS_BLOCK = re.compile(r"\s*(@|(def|class|if|for|while|with|try|async)\b)")
_STANDS_ALONE = re.compile(r"\s*(@|def |class |if __name__)")
_CONTINUES = re.compile(r"\s*(else|elif|except|finally)\b")
_CONFLICT = re.compile(r"<{7}|={7}|>{7}|\|{7}")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f]")


class Source:
    """A file's lines, the top-level statements that could be read, and what is wrong with it."""

    def __init__(self, file: str, text: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self.indent_errors: set[int] = set()  # the lines at which Python objected to an indent
        self.reparsed = 0
        if len(text) > MAX_CHARACTERS:
            message = f"The file has over {MAX_CHARACTERS:,} characters. Hand in only your code."
            self.problems.append(Problem("file_too_large", message, file))
            text = ""
        text = text.replace("\r\n", "\n").replace("\r", "\n")
        self.lines = text.split("\n")
        parsed = self._parse_lines(0, len(self.lines), indent=0)
        if isinstance(parsed, SyntaxError):
            self._mend_spaces()
            error, parsed = parsed, self._recover(0, len(self.lines), indent=0)
            if not self.problems:  # every piece could be read, though not the whole
                self.report(error, error.lineno or 1)
        self.statements = parsed
        self._note_duplicates(parsed)

    def line(self, number: int) -> str:
        """As a message quotes it."""
        text = self.lines[number - 1] if 0 < number <= len(self.lines) else ""
        return _CONTROL.sub("\ufffd", text.strip()[:200])

    def report(self, error: SyntaxError, line: int) -> str:
        """Record a syntax error, and return it in words."""
        if _CONFLICT.match(self.line(line)):
            code, cause = "merge_conflict", "a merge-conflict marker; keep one version of the code"
        else:
            code, cause = "syntax_error", error.msg
        message = f"Python cannot read line {line} ({cause}): {self.line(line)}"
        self.problems.append(Problem(code, message, self.file, line))
        return message

    def _mend_spaces(self) -> None:
        odd = [number for number, line in enumerate(self.lines, 1) if _ODD_SPACES.search(line)]
        if odd:
            self.lines = [_ODD_SPACES.sub(" ", line) for line in self.lines]
            message = (
                f"Non-breaking spaces, first on line {odd[0]}, were read as plain spaces. "
                "They come from pasting out of a web page or a document; retype them."
            )
            self.problems.append(Problem("non_breaking_spaces", message, self.file, odd[0]))

    def _recover(self, first: int, last: int, indent: int) -> list[ast.stmt]:
        """The statements in `lines[first:last]`, read one block at a time."""
        starts = [*self._block_starts(first, last, indent), last]
        statements: list[ast.stmt] = []
        block = 0
        while block < len(starts) - 1 and self.reparsed < MAX_REPARSED:
            start, end = starts[block], starts[block + 1]
            parsed = self._parse_lines(start, end, indent)
            block += 1
            if isinstance(parsed, SyntaxError):
                error, parsed = parsed, self._parse_on(start, starts[block:], indent, parsed)
                if isinstance(parsed, list) and parsed:
                    block = bisect_left(starts, parsed[-1].end_lineno or 0, block)
                elif slipped := self._slipped_line(start, end, error):
                    starts.insert(block, slipped)
                    block, parsed = block - 1, []
                else:
                    parsed = self._replace(start, end, indent, error)
            statements += parsed
        return statements

    def _slipped_line(self, start: int, end: int, error: SyntaxError) -> int | None:
        """Where a statement with a wrong indent has run into the block above it."""
        if not (isinstance(error, IndentationError) and start + 1 < (error.lineno or 0) <= end):
            return None
        at = (error.lineno or 0) - 1
        if not _OPENS_BLOCK.match(self.lines[start]):
            return at
        if any(line.startswith("class ") for line in self.lines[start:at]):
            return None  # its methods are read one at a time anyway
        inside = set(map(_indent, self.lines[start + 1 : at - 1]))
        for number in range(max(start + 1, at - 1), at + 1):
            above, line = self.lines[number - 1 : number + 1]
            after_a_gap = not (self.line(number) or self.line(number - 1))
            stands_alone = _indent(above) is None and _STANDS_ALONE.match(line)
            is_nested = _DEFINITION.match(line) and _indent(line) in inside
            if after_a_gap or (stands_alone and not is_nested):
                return number
        return None

    def _block_starts(self, first: int, last: int, indent: int) -> list[int]:
        code = [number for number in range(first, last) if _indent(self.lines[number]) is not None]
        outer = [(_indent(self.lines[number]) or 0) <= indent for number in code]
        starts: list[int] = []
        decorated = False
        for place, number in enumerate(code):
            line = self.lines[number]
            if starts and not outer[place]:
                continue
            # A stray line that has an indented one after it is inside the block above.
            after = (n for n in range(place + 1, len(code))[:3] if not self._is_marker(code[n]))
            inside = not outer[next(after, place)] and not _OPENS_BLOCK.match(line)
            inside = inside and bool(starts and _OPENS_BLOCK.match(self.lines[starts[-1]]))
            inside = inside and not (line.rstrip()[-1] in "{[(,\\" or '"""' in line)
            if not starts or not (inside or decorated or _CONTINUES.match(line)):
                starts.append(number)
            decorated = line.lstrip().startswith("@")
        return starts

    def _is_marker(self, number: int) -> bool:
        return bool(_CONFLICT.match(self.lines[number]))

    def _parse_on(
        self, start: int, ends: list[int], indent: int, error: SyntaxError
    ) -> list[ast.stmt] | SyntaxError:
        """A block cut inside a string or a bracket is whole once the next ones are added."""
        parsed: list[ast.stmt] | SyntaxError = error
        for end in ends[1:]:
            if not isinstance(parsed, SyntaxError) or self.reparsed > MAX_REPARSED:
                break
            if not any(words in parsed.msg for words in ("triple-quoted", "never closed", "EOF")):
                break
            parsed = self._parse_lines(start, end, indent)
        return parsed

    def _parse_lines(self, start: int, end: int, indent: int) -> list[ast.stmt] | SyntaxError:
        if indent and _indent(self.lines[start]) == 0:
            return IndentationError("expected an indented line", (self.file, start + 1, 0, ""))
        # Blank lines in front keep the line numbers; an `if` in front accepts an indented block.
        padding = "if True:" if indent else ""
        text = padding + "\n" * start + "\n".join(self.lines[start:end])
        self.reparsed += len(text) + 1000
        parsed = _parse(text)
        if isinstance(parsed, IndentationError):
            self.indent_errors.add(parsed.lineno or 1)
        if indent and isinstance(parsed, list) and isinstance(parsed[0], ast.If):
            return parsed[0].body
        return parsed

    def _replace(self, start: int, end: int, indent: int, error: SyntaxError) -> list[ast.stmt]:
        """In place of a broken block: a class with the methods that read, or a function that
        raises the syntax error when called."""
        line = min(max(error.lineno or 0, start + 1), end)
        header = next(n for n in range(start, end + 1) if n == end or self.line(n + 1)[:1] != "@")
        named = _DEFINITION.match(self.line(header + 1))
        if named and named[1] == "class" and not indent:
            shell = _parse("\n" * start + "\n".join(self.lines[start : header + 1]) + " pass")
            members = [line for line in self.lines[header + 1 : end] if _DEFINITION.match(line)]
            inner = min(filter(None, map(_indent, members)), default=0)
            if inner and isinstance(shell, list) and isinstance(shell[0], ast.ClassDef):
                shell[0].body = self._recover(header + 1, end, inner) or shell[0].body
                shell[0].end_lineno = end
                return shell
        message = self.report(error, line)
        if named:
            return raising(named[2], message, line)
        indented = self._parse_lines(start, end, indent=1)  # an import, say, that slipped right
        return indented if isinstance(indented, list) else []

    def _note_duplicates(self, statements: list[ast.stmt]) -> None:
        defined: dict[str, int] = {}
        for node in statements:
            if isinstance(node, ast.ClassDef):
                self._note_duplicates(node.body)
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.decorator_list:
                if node.name in defined:
                    message = (
                        f"{node.name} is defined on line {defined[node.name]} and again on line "
                        f"{node.lineno}. The last one counts, as in Python. Delete the other."
                    )
                    self.problems.append(
                        Problem("defined_twice", message, self.file, node.lineno, False)
                    )
                defined[node.name] = node.lineno


def raising(name: str, message: str, line: int) -> list[ast.stmt]:
    """A definition of `name`, placed on `line`, that raises SyntaxError when called."""
    text = f"def {name}(*args, **kwargs): raise SyntaxError({message!r})"
    parsed = _parse("\n" * (line - 1) + text)
    return parsed if isinstance(parsed, list) else []


def is_code(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def _indent(line: str) -> int | None:
    """None for a line that holds no code."""
    line = line.expandtabs()
    return len(line) - len(line.lstrip()) if is_code(line) else None


def _parse(text: str) -> list[ast.stmt] | SyntaxError:
    try:
        return ast.parse(text).body
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError("it is nested too deeply, or is not text")
