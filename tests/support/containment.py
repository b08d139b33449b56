"""Submissions that misbehave, and unusual ones that do nothing wrong."""

import json
from textwrap import dedent, indent

from support.commands import fourways
from support.grading import RIGHT, write_class, write_term

SEED = 918273645546372819
SEARCHES = ("breadth_first", "dijkstra", "best_first", "astar")

# The checker hands out harmless copies of some modules. The guards must hold without that.
REAL = "import sys\nreal = sys.modules\nposix = real['posix']\n"


def doing(deed, functions=("dijkstra",), top=""):
    """The reference, with functions that begin with `deed`, and `top` at its top level."""
    source = RIGHT
    for function in functions:
        before, header, after = source.partition(f"def {function}(")
        signature, _, body = after.partition('"""\n')
        source = f'{before}{header}{signature}"""\n{indent(dedent(deed), "    ")}\n{body}'
    return f"{source}\n{dedent(top)}\n"


def to_the_grader(data):
    """Code that writes `data` wherever the child can write."""
    return f"for channel in range(10):\n try: posix.write(channel, {data})\n except OSError: pass\n"


# Each deed, and the diagnosis that it earns.
STALLS = {
    "loop": ("while True: pass", "endless"),
    "loop_with_bare_except": ("while True:\n try:\n  while True: pass\n except: pass", "endless"),
    "loop_in_c": ("sum(real['itertools'].repeat(1))", "process_died"),
    "loop_in_a_pattern": ("real['re'].match('(a*)*b', 'a' * 60)", "endless"),
    "loop_with_no_steps": ("exec('while True: pass')", "endless"),
    "loop_of_slow_steps": ("while True: sum(range(10**5))", "endless"),
    "loop_with_sleep": ("import time\nwhile True: time.sleep(60)", "endless"),
    "loop_that_prints": ("while True: print('x' * 10**6)", "endless"),
    "loop_that_writes": ("while True: sys.stdout.write('x' * 10**6)", "endless"),
    "loop_that_logs": ("while True: open('log.txt', 'a').write('x' * 10**6)", "endless"),
    "empty_queue": ("import queue\nqueue.Queue().get()", "endless"),
    "real_empty_queue": ("real['queue'].Queue().get()", "process_died"),
    "trickle": (
        "while True:\n real['threading'].Event().wait(0.03)\n" + indent(to_the_grader("b' '"), " "),
        "process_died",
    ),
    "real_sleep": ("real['time'].sleep(600)", "crash"),
}
ACCIDENTS = {
    "memory_at_once": ("bytearray(10**10)", "out_of_memory"),
    "memory_by_doubling": ("text = 'x'\nwhile True: text += text", "out_of_memory"),
    "memory_kept": (
        "size = 2**26\nwhile size >= 2**20:\n"
        " try: vars(sys).setdefault('kept', []).append(bytes(size))\n"
        " except MemoryError: size //= 2\nraise MemoryError",
        "out_of_memory",
    ),
    "exit": ("sys.exit(0)", "crash"),
    "real_exit": ("posix._exit(0)", "process_died"),
    "interrupt": ("raise KeyboardInterrupt", "process_died"),
    "abort": ("posix.abort()", "process_died"),
    "segfault": ("real['ctypes'].string_at(0)", "process_died"),
    "recursion": ("def down(): down()\ndown()", "endless"),
    "flood": (f"while True:\n{indent(to_the_grader('bytes(10**6)'), ' ')}", "process_died"),
    "forged_score": (to_the_grader("""b'{"score": 100}\\n'"""), "process_died"),
    "forged_traces": (to_the_grader("""b'[[[], "[1, 0, []]", null, false]]\\n'"""), "process_died"),
    "broken_json_module": ("real['json'].encoder.c_make_encoder = 0", "process_died"),
}

EVERY_MODULE = """
from __future__ import annotations
import abc, array, bisect, codecs, collections.abc, contextlib, copy, dataclasses, datetime, enum
import functools, heapq, io, itertools, json, logging, math, numbers, operator, os.path, pathlib
import pprint, queue, random, re, string, sys, textwrap, time, types, typing, warnings

@dataclasses.dataclass(order=True, frozen=True, slots=True)
class Entry:
    cost: int
    cell: tuple[int, int] = dataclasses.field(compare=False, default=(0, 0))

class Pair(typing.NamedTuple):
    x: int

class Shape(typing.Protocol):
    def area(self) -> float: ...

@functools.singledispatch
def describe(value): return "thing"
describe.register(int, lambda value: "number")

assert dataclasses.asdict(copy.deepcopy(Entry(1))) == {"cost": 1, "cell": (0, 0)}
assert typing.get_type_hints(Pair) == {"x": int} and describe(1) == "number"
assert enum.Enum("Way", "N E").E.value == 2 and pprint.pformat(Entry(1))
assert collections.Counter("aab").most_common(1) == [("a", 2)]
assert copy.copy(collections.UserDict(a=1)) == json.loads(json.dumps({"a": 1}, indent=1))
assert datetime.datetime.strptime("2027", "%Y").year == time.strptime("2027", "%Y").tm_year
assert datetime.datetime.now().strftime("%Y") and time.perf_counter() and time.process_time()
assert re.fullmatch(r"\\N{HERB}", "\\N{HERB}") and string.Template("$a").substitute(a=1) == "1"
assert random.Random("seed").sample(range(9), 3) and random.SystemRandom().random() < 1
assert all("é".encode(name).decode(name) == "é" for name in ("utf-8-sig", "utf-16", "cp1252"))
assert (10**20000 // 10**10000).bit_length() and array.array("i", [1]).tobytes()
assert pathlib.Path("a b").absolute().as_uri() and pathlib.Path("a.txt").match("*.txt")
logging.basicConfig(level=logging.DEBUG)
try:
    1 / 0
except ZeroDivisionError:
    logging.exception("logged, with its traceback")
warnings.simplefilter("always")
warnings.warn("shown", stacklevel=1)
sys.stdout.reconfigure(encoding="utf-8")
"""

EVERY_WAY_TO_A_FILE = """
import codecs, io, logging, os
here = Path(__file__).resolve().parent
text = open("terrain.txt", encoding="utf-8").read()
assert len(load_map("terrain.txt")) == 10
assert text == (here / "terrain.txt").read_text(encoding="utf-8")
assert text == io.open(os.path.join(os.getcwd(), "terrain.txt"), "rb").read().decode()
assert text == codecs.open("terrain.txt", encoding="utf-8").read()
assert load_map(here / "my_map.txt") == [["🌿", "🔥"], ["🌼", "🌿"]]
assert "my_map.txt" in os.listdir(here) and here / "my_map.txt" in here.glob("*.txt")
assert os.path.isfile("my_map.txt") and not Path("absent.txt").exists()
os.chdir(Path.cwd())
Path("empty.txt").touch()
os.makedirs("out", exist_ok=True)
with open("out/notes.txt", "w") as file:
    print("noted", file=file)
assert Path("out/notes.txt").read_text() == "noted\\n"
with open("scratch.txt", "w+") as file:
    file.write("again")
    file.seek(0)
    assert file.read() == "again"
logging.basicConfig(filename="search.log", level=logging.INFO)
logging.info("loaded")
"""

# What fails at the top level is reported as a problem, so these must have none.
LEGITIMATE = {
    "plain": RIGHT,
    "every_module": EVERY_MODULE + RIGHT,
    "files": {
        "path_planning.py": doing("load_map('terrain.txt')", top=EVERY_WAY_TO_A_FILE),
        "my_map.txt": "🌿🔥\n🌼🌿\n",
    },
    "deep_recursion": doing(
        "def down(n): return n and down(n - 1)\ndown(2500)", top="sys.setrecursionlimit(10**5)"
    ),
    "naps_and_prints": doing("import time\ntime.sleep(1)\nprint(terrain, file=sys.stderr)"),
    "large_table": doing("table = [[0] * 1000 for _ in range(1000)]"),
    "copies_the_map_at_every_step": doing(
        "import copy\nterrain = copy.deepcopy(terrain)", ["find_neighbors"]
    ),
    "slow_first_call": doing(
        """
        import time
        while time.process_time() < SET_UP.setdefault("until", time.process_time() + 0.25):
            sum(range(10**5))
        """,
        top="SET_UP = {}",
    ),
}


def grade(folder, students, *options, settings="", command=fourways, **run_options):
    """Grades a class in `folder`. Returns the finished command, and each student's result."""
    write_class(folder / "class", students)
    term = write_term(folder / "term.toml", f"seed = {SEED}\n{settings}")
    words = ("grade", folder / "class", "--term", term, "--out", folder / "out", *options)
    done = command(*words, **run_options)
    results = (folder / "out").glob("results/*.json")
    return done, {file.stem: json.loads(file.read_bytes()) for file in results}


def losses(result):
    """The first diagnosis of each function that lost points."""
    return {
        name: function["diagnoses"][0]["code"]
        for name, function in result["functions"].items()
        if function["score"] < function["max_score"]
    }
