"""Find the modules of their own that a student's code imports."""

from posixpath import dirname

from fourways.intake.names import safe_name
from fourways.intake.programs import Program
from fourways.intake.source import imported_names


def helper_modules(chosen: dict[str, Program], programs: list[Program]) -> dict[str, Program]:
    """By the path that the import needs: `helpers-1.py` comes back as `helpers.py`."""
    found: dict[str, Program] = {}
    taken = {file.casefold() for file in chosen}
    modules = [program for program in programs if program.path != program.notebook]
    modules.sort(key=lambda program: -program.copy_number)
    for main in chosen.values():
        beside, elsewhere = _by_import_name(modules, dirname(main.path))
        waiting = [main]
        while waiting:
            for name in sorted(imported_names(waiting.pop().source)):
                files = beside.pop(name.casefold(), None) or elsewhere.pop(name.casefold(), {})
                for rest, program in files.items():
                    path = name + rest
                    if path.casefold() not in taken and safe_name(name) == name:
                        taken.add(path.casefold())
                        found[path] = program
                        waiting.append(program)
    return found


Modules = dict[str, dict[str, Program]]  # by import name, then by the rest of the path


def _by_import_name(programs: list[Program], home: str) -> tuple[Modules, Modules]:
    """The modules and packages in the folder `home`, and the modules anywhere."""
    beside: Modules = {}
    anywhere: Modules = {}
    prefix = f"{home}/" if home else ""
    for program in programs:
        anywhere.setdefault(program.module.casefold(), {".py": program})
        if program.path.startswith(prefix):
            *folders, _ = program.path.removeprefix(prefix).split("/")
            first, *rest = parts = [*folders, program.module]
            if all(part.isidentifier() and safe_name(part) == part for part in parts):
                path = "".join(f"/{part}" for part in rest) + ".py"
                beside.setdefault(first.casefold(), {}).setdefault(path, program)
    return beside, anywhere
