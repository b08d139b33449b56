"""What the checks at home do not cover."""

from itertools import groupby

from pathcheck.answers import ANSWER_FILE, find_answers
from pathcheck.commands.folder import helper_modules
from pathcheck.commands.workspace import Workspace
from pathcheck.parts import PARTS
from pathcheck.render.text import wrap


def still_to_mark(work: Workspace) -> str:
    suite, width = work.suite, work.reporter.width
    points = ["Your code, on hidden cases. They are of the same kinds as these."]
    if "mypy" in suite.points:
        points.append("Your type hints. To check them, run: mypy path_planning.py")
    if suite.questions:
        points.append(f"Your written answers, which a person reads. {answers_left(work)}")
    bullets = ("  - " + wrap(point, width - 2).replace("\n", "\n    ") for point in points)
    files = [PARTS[part].file for part in suite.parts]
    hand_in = f"Hand in {', '.join(files)}" + " and your answers" * bool(suite.questions) + "."
    if helpers := helper_modules(work.code, files):
        hand_in += f" Hand in {' and '.join(helpers)} too: your code imports from there."
    return "\n".join(["Still to be marked:", *bullets, wrap(hand_in, width)])


def answers_left(work: Workspace) -> str:
    suite = work.suite
    try:
        found = find_answers(work.folder, suite.questions)
    except OSError as error:
        return f"{error.filename} could not be read ({error.strerror})."
    if found is None:
        return f"There is no {ANSWER_FILE}: write your answers in a file of that name."
    path, answers = found
    blank = [n for n in suite.questions if n not in answers.by_number]
    owed = [n for n in blank if n not in suite.extra_credit]
    optional = [n for n in blank if n in suite.extra_credit]
    text = f"Every question has an answer in {path.name}."
    if blank:
        text = f"Unanswered in {path.name}: {_ranges(owed) or 'none'}"
        text += f" (and, for extra credit, {_ranges(optional)})." if optional else "."
    if answers.unplaced:
        text += " Some of your text is under no question number."
    return text


def _ranges(numbers: list[int]) -> str:
    """Such as "1-4, 7"."""
    runs = groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{s[0]}-{s[-1]}" if len(s) > 1 else str(s[0]) for s in spans)
