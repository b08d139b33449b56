import ast
import sys

from support.commands import ROOT


def test_pathcheck_imports_only_the_standard_library():
    imported = set()
    for path in (ROOT / "assignment" / "pathcheck").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    packages = {name.partition(".")[0] for name in imported}
    assert packages - sys.stdlib_module_names == {"pathcheck"}
