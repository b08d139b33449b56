"""From one student's files to the code to grade and the files to keep."""

from posixpath import basename, dirname, splitext

from fourways.intake import limits
from fourways.intake.choose import Choice, choose
from fourways.intake.helpers import helper_modules, imported_packages
from fourways.intake.kit_files import is_kit_file
from fourways.intake.limits import Refusal
from fourways.intake.model import Handin, Submission
from fourways.intake.names import listed, safe_name
from fourways.intake.programs import PYTHON, Program, find_programs
from fourways.intake.remarks import choice_flags, choice_notes, unpacking_flags, unpacking_notes
from fourways.intake.unpack import Unpacked
from fourways.term.model import Term
from pathcheck.parts import MAIN, PARTS
from pathcheck.text import decode
from pathcheck.watch.trace import Code

NOT_GRADED = "not_graded"
DATA = (".txt", ".map", ".scen")


def open_handin(handin: Handin, term: Term) -> Submission:
    try:
        return _open(handin, term)
    except Refusal as refusal:
        return Submission(Code({}, {}), {}, handin.notes, handin.flags, str(refusal))


def code_of(files: dict[str, bytes]) -> Code:
    """What is graded of `Submission.files`."""
    graded = {name: data for name, data in files.items() if dirname(name) != NOT_GRADED}
    return Code(
        sources={name: decode(data) for name, data in graded.items() if name.endswith(".py")},
        data={
            name: decode(data)
            for name, data in graded.items()
            if name.lower().endswith(DATA) and len(data) <= limits.CODE_BYTES
        },
    )


def _open(handin: Handin, term: Term) -> Submission:
    if handin.delivery is None:
        return Submission(Code({}, {}), {}, handin.notes, handin.flags)
    unpacked = Unpacked(handin)
    programs, damaged = find_programs(unpacked.files)
    choices = _choose_all(programs, term)
    chosen = {file: choice.program for file, choice in choices.items()}
    graded = helper_modules(chosen, programs) | chosen
    kit = {path for path, data in unpacked.files.items() if is_kit_file(basename(path), data, term)}
    own = {path: data for path, data in unpacked.files.items() if path not in kit}
    files = _files_to_keep(own, programs, graded)

    notes = [*handin.notes, *unpacking_notes(unpacked, kit), *choice_notes(choices, graded)]
    flags = [*handin.flags, *unpacking_flags(unpacked, damaged), *choice_flags(choices)]
    if packages := imported_packages(graded, programs):
        flags.append(
            f"The code imports from the folder {listed(packages)}, but only helper modules "
            f"beside {MAIN.file} can be loaded. Move them there and grade it again."
        )
    if MAIN.file not in choices:
        held = listed(list(unpacked.files)) or "no files"
        flags.append(f"No {MAIN.file} was found, nor its functions. The submission holds {held}.")
    return Submission(code_of(files), files, tuple(notes), tuple(flags))


def _choose_all(programs: list[Program], term: Term) -> dict[str, Choice]:
    choices = {PARTS[name].file: choose(programs, PARTS[name], term.tiles) for name in term.parts}
    return {file: choice for file, choice in choices.items() if choice}


def _files_to_keep(
    files: dict[str, bytes], programs: list[Program], graded: dict[str, Program]
) -> dict[str, bytes]:
    """Graded code under its proper name, other code set apart, and the rest in one flat folder."""
    kept = {name: program.source.encode(errors="replace") for name, program in graded.items()}
    taken = {NOT_GRADED, *(name.casefold() for name in kept)}
    used = {program.path for program in graded.values()}
    # A notebook, or a text file that only looks like code, may hold written answers.
    scripts = {
        program.path: program
        for program in programs
        if not program.notebook and (PYTHON.search(program.path) or program.path in used)
    }
    home = dirname(graded[MAIN.file].path) if MAIN.file in graded else ""
    seen = set()
    # Where names clash, the file beside the graded code keeps its own.
    for path in sorted(files, key=lambda path: (dirname(path) != home, path.count("/"), path)):
        name, data = safe_name(basename(path)), files[path]
        if (name, data) in seen:
            continue
        seen.add((name, data))
        if path not in scripts:
            name = PYTHON.sub(".ipynb", name)  # a notebook that was renamed
            kept[_unused(name, taken)] = data
        elif path not in used:
            name = safe_name(scripts[path].stem + ".py")
            kept[_unused(f"{NOT_GRADED}/{name}", taken)] = data
    return kept


def _unused(name: str, taken: set[str]) -> str:
    stem, extension = splitext(name)
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem} ({number}){extension}"
    taken.add(name.casefold())
    return name
