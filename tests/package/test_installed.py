"""The package as last committed, installed outside the checkout with only its base libraries.

No test needs a network: the libraries are linked from the environment that runs the tests.
"""

import os
import shutil
import sys
import venv
import zipfile
from importlib.metadata import PathDistribution, distribution

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from support.commands import ROOT, run
from support.grading import result, write_class
from support.routes import autograde, unzip

MEGABYTE = 2**20
CLEAN = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


def git(*words):
    settings = ("user.name=Test", "user.email=test@example.com", "safe.directory=*")
    options = [word for setting in settings for word in ("-c", setting)]
    return run("git", *options, *words, env=CLEAN | {"GIT_CONFIG_GLOBAL": os.devnull})


def needed_by(package):
    """Every library that installing the package brings, by name."""
    found = {}
    for wanted in map(Requirement, package.requires or ()):
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            library = distribution(wanted.name)
            found |= {canonicalize_name(wanted.name): library, **needed_by(library)}
    return found


def link(libraries, folder):
    folder.mkdir(exist_ok=True)
    tops = {
        file.parts[0]: library.locate_file(file.parts[0])
        for library in libraries
        for file in library.files
        if file.parts[0] not in ("..", "__pycache__")
    }
    for name, target in tops.items():
        (folder / name).symlink_to(target)
    return folder


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit") / "kit"
    source = ROOT  # a downloaded copy has no commits
    if (ROOT / ".git").exists():
        source = folder.with_name("committed")
        git("-C", ROOT, "archive", "--output", f"{source}.zip", "HEAD")
        shutil.unpack_archive(f"{source}.zip", source)
    git("init", folder)
    git("-C", folder, "--work-tree", source, "add", "--all")
    git("-C", folder, "commit", "--message", "The kit")
    git("-C", folder, "checkout", ".")
    return folder


@pytest.fixture(scope="module")
def pip(tmp_path_factory):
    hatchling = distribution("hatchling")
    builder = link([hatchling, *needed_by(hatchling).values()], tmp_path_factory.mktemp("builder"))

    def run_pip(python, *words):
        options = ("--no-index", "--no-build-isolation", "--no-cache-dir")
        command = (sys.executable, "-m", "pip", "--isolated", "--python", python, *words, *options)
        run(*command, env=CLEAN | {"PYTHONPATH": str(builder)})

    return run_pip


@pytest.fixture(scope="module")
def wheel(tmp_path_factory, repository):
    folder = tmp_path_factory.mktemp("wheel")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=repository)
    [built] = folder.iterdir()
    return built


@pytest.fixture(scope="module")
def libraries(wheel):
    [info] = (path for path in zipfile.Path(wheel).iterdir() if path.name.endswith(".dist-info"))
    return needed_by(PathDistribution(info))


def test_the_base_install_is_small(wheel, libraries):
    assert not libraries.keys() & {"nbgrader", "ipython", "jupyter-core", "mypy", "pytest"}
    assert len(libraries) < 30
    files = [file for library in libraries.values() for file in library.files]
    assert sum(file.size or 0 for file in files) < 60 * MEGABYTE
    assert wheel.stat().st_size < MEGABYTE


@pytest.fixture(scope="module")
def install(tmp_path_factory, libraries, pip):
    def install_from(source):
        home = tmp_path_factory.mktemp("venv")
        venv.create(home, symlinks=True)
        link(libraries.values(), next(home.glob("lib/*/site-packages")))
        pip(home / "bin" / "python", "install", "--no-compile", source)
        return home

    return install_from


def test_a_git_url_installs_the_same_files_as_the_wheel(install, repository, wheel, tmp_path):
    home = install(f"git+{repository.as_uri()}")
    site = next(home.glob("lib/*/site-packages"))
    with zipfile.ZipFile(wheel) as archive:
        for name in archive.namelist():
            assert name.endswith("RECORD") or (site / name).read_bytes() == archive.read(name)
    run(home / "bin" / "fourways", "init", tmp_path, env=CLEAN)
    assert (tmp_path / "term.toml").is_file()


def test_an_installed_copy_runs_a_term(install, wheel, tmp_path):
    scripts = install(wheel) / "bin"

    def fourways(*words, **options):
        return run(scripts / "fourways", *words, cwd=tmp_path, env=CLEAN, **options)

    fourways("init", "term")
    term = tmp_path / "term" / "term.toml"
    lines = term.read_text(encoding="utf-8").splitlines()
    fixed = ("seed = 405192837465" if line.startswith("seed") else line for line in lines)
    term.write_text("\n".join(fixed), encoding="utf-8")
    fourways("release", "--term", term, "--out", "out")

    out = tmp_path / "out"
    work = {
        name: (out / name / "path_planning.py").read_text(encoding="utf-8")
        for name in ("staff", "student")
    }
    fourways("grade", write_class(tmp_path / "class", work), "--term", term, "--out", "results")
    assert [result(tmp_path / "results", name)["score"] for name in work] == [72, 0]
    assert "nbgrader is not installed" in (
        fourways("export", "results", "--to", "nbgrader", status=1).stderr
    )

    unzip(out / "gradescope.zip", tmp_path / "source")
    path = f"{scripts}{os.pathsep}{os.defpath}"
    assert autograde(tmp_path, {"path_planning.py": work["staff"]}, PATH=path)["score"] == 72

    (out / "student" / "path_planning.py").write_text(work["staff"], encoding="utf-8")
    run(scripts / "python", "-S", out / "student" / "test_path_planning.py", env=CLEAN)
