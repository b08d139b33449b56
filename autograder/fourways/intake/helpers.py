"""Find the modules of their own that a student's code imports."""

from posixpath import basename, dirname

from fourways.intake.names import safe_name
from fourways.intake.programs import Program
from pathcheck.syntax import imported_modules
from pathcheck.watch.imports import ALLOWED_MODULES


def helper_modules(chosen: dict[str, Program], programs: list[Program]) -> dict[str, Program]:
    """By the name that the import needs: `Helpers-1.py` comes back as `helpers.py`."""
    homes = {dirname(program.path) for program in chosen.values()}
    modules = {
        program.module.casefold(): program
        # Of several with one name, the last stays: the newest copy beside the graded code.
        for program in sorted(programs, key=lambda it: (dirname(it.path) in homes, it.copy_number))
        if program.path != program.notebook
        and (dirname(program.path) in homes or program.module not in ALLOWED_MODULES)
    }
    for file in chosen:
        modules.pop(file.removesuffix(".py"), None)
    found = {}
    waiting = list(chosen.values())
    while waiting and modules:
        for name in sorted(imported_modules(waiting.pop().source)):
            if safe_name(name) == name and (program := modules.pop(name.casefold(), None)):
                found[f"{name}.py"] = program
                waiting.append(program)
    return found


def imported_packages(graded: dict[str, Program], programs: list[Program]) -> list[str]:
    """Folders of modules that the code imports. The grader loads only single modules."""
    folders = {basename(dirname(it.path)) for it in programs} - {""}
    if not folders:
        return []
    imported = {name for program in graded.values() for name in imported_modules(program.source)}
    return sorted(name for name in imported & folders if f"{name}.py" not in graded)
