"""A made-up class: 70% right, 25% wrong and 5% broken. The same seed gives the same files."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from fourways.cases import draw_suite
from fourways.corpus import Mistake, generated_variants, mistakes, plant
from fourways.term import load_term
from fourways.term.model import Question, Term
from pathcheck.answers import ANSWER_FILE, answer_template
from pathcheck.parts import MAIN
from pathcheck.suite import Suite
from pathcheck.watch.calls import watch_here
from pathcheck.watch.trace import Batch, Code, Job

Kind = Literal["right", "wrong", "broken", "looping"]

GIVEN_NAMES = ("Ada", "Bram", "Chidi", "Dara", "Emil", "Farah", "Gus", "Hana", "Ivo", "Juno")
FAMILY_NAMES = ("Ashby", "Brandt", "Costa", "Diallo", "Eklund", "Fuji", "Grewal", "Hale", "Iqbal")
WEAK_ANSWERS = ("I am not sure.", "I ran out of time for this one.", "It depends on the map.")
SEARCHES = [task.name for task in MAIN.tasks if task.role == "search"]
LOOPS = ("walk_back_stands_still", "looks_without_taking")  # after the search, and inside it

DAMAGE: tuple[Callable[[str], str], ...] = (
    lambda source: re.sub(r"(def dijkstra.*):", r"\1", source),
    lambda source: source.replace("def best_first", "def bestFirst"),
    lambda source: re.sub(r"(def astar.*\n)", r"\1<<<<<<< HEAD\n=======\n>>>>>>> main\n", source),
    lambda source: source.replace("import heapq", "import heapq\nimport matplotlib.pyplot"),
    lambda source: source + '\nterrain = load_map("C:/Users/me/Desktop/terrain.txt")\n',
)


class Student(NamedTuple):
    id: str
    kind: Kind
    source: str
    answers: dict[int, str]


def new_term(folder: Path, seed: int, settings: str = "") -> tuple[Path, Term]:
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / "term.toml"
    file.write_text(f"seed = {seed}\n{settings}", encoding="utf-8")
    return file, load_term(file)


def make_class(term: Term, size: int, seed: int) -> list[Student]:
    """Nobody in it loops for ever, since that would hang the graders that we compare with."""
    random = Random(seed)
    wrong, broken = round(size * 0.25), round(size * 0.05)
    unusual = round(size * 0.05)  # only these may shuffle neighbours or break ties at random
    styles = generated_variants(MAIN.name, term.tiles, size - wrong - unusual, seed, typical=True)
    styles += generated_variants(MAIN.name, term.tiles, unusual, seed + 1)
    correct = [style.source for style in styles]
    known, suite = mistakes(MAIN.name, term.tiles), draw_suite(term, "hidden")

    work: list[tuple[Kind, str]] = [("right", source) for source in correct[broken:]]
    work += [("wrong", _mistaken(known, suite, random)) for _ in range(wrong)]
    work += [("broken", DAMAGE[n % len(DAMAGE)](correct[n])) for n in range(broken)]
    random.shuffle(work)
    return [_student(term, n, kind, source, random) for n, (kind, source) in enumerate(work, 1)]


def looping_student(term: Term, loop: str = LOOPS[0]) -> Student:
    """Right, but for a loop that never ends in each of the four searches."""
    known = {mistake.name: mistake for mistake in mistakes(MAIN.name, term.tiles)}
    planted = [known[f"{search}.{loop}"] for search in SEARCHES]
    return _student(term, 0, "looping", plant(MAIN.name, term.tiles, planted, seed=0), Random(0))


def write_class(students: Sequence[Student], term: Term, folder: Path) -> Path:
    """A folder for each student, with the two files that they hand in."""
    for student in students:
        own = folder / student.id
        own.mkdir(parents=True, exist_ok=True)
        (own / MAIN.file).write_text(student.source, encoding="utf-8")
        (own / ANSWER_FILE).write_text(_answer_file(student, term), encoding="utf-8")
    return folder


def _student(term: Term, number: int, kind: Kind, source: str, random: Random) -> Student:
    given, family = random.choice(GIVEN_NAMES), random.choice(FAMILY_NAMES)
    asked = (question for question in term.questions if not question.extra_credit)
    return Student(
        id=f"{given[0]}{family}{number}".lower(),
        kind=kind,
        source=f"# {given} {family}, student {number}\n{source}",
        answers={q.number: _answer(q, random) for q in asked if random.random() < 0.95},
    )


def _mistaken(known: list[Mistake], suite: Suite, random: Random) -> str:
    while True:
        tasks = random.sample(MAIN.tasks, random.choice((1, 1, 2)))
        planted = [random.choice([m for m in known if m.function == task.name]) for task in tasks]
        if all(mistake.diagnosis != "endless" for mistake in planted):
            source = plant(MAIN.name, suite.tiles, planted, random.getrandbits(32), typical=True)
            if _runs_to_its_end(source, suite):
                return source


def _runs_to_its_end(source: str, suite: Suite) -> bool:
    batches = tuple(Batch(task.name, suite.cases[task.cases]) for task in MAIN.tasks)
    problems, traces = watch_here(Job(MAIN.name, Code({MAIN.file: source}, {}), batches))
    failures = (trace.failure for batch in traces for trace in batch if trace.failure)
    return not problems and all(failure.kind != "endless" for failure in failures)


def _answer(question: Question, random: Random) -> str:
    """Some sentences of the model answer, so that answers differ and have a likely length."""
    sentences = re.split(r"(?<=\.)\s+", question.model_answer)
    usable = [sentence for sentence in sentences if "{{" not in sentence]
    if not usable or random.random() < 0.1:
        return random.choice(WEAK_ANSWERS)
    return " ".join([usable[0], *(more for more in usable[1:] if random.random() < 0.6)])


def _answer_file(student: Student, term: Term) -> str:
    template = answer_template({question.number: question.prompt for question in term.questions})
    return re.sub(
        r"^(\d+)\. (?:.+\n)+",
        lambda prompt: f"{prompt[0]}\n{student.answers.get(int(prompt[1]), '')}",
        template,
        flags=re.MULTILINE,
    )
