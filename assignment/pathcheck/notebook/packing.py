"""Cases as a short string, to go among a test cell's hidden tests."""

import base64
import zlib
from dataclasses import replace

from pathcheck.parts import TASKS
from pathcheck.suite import Suite, read_suite


def pack_cases(suite: Suite, function: str) -> str:
    kind = TASKS[function].cases
    only = replace(suite, questions={}, examples=(), cases={kind: suite.cases[kind]})
    return base64.b64encode(zlib.compress(only.to_json().encode())).decode()


def with_cases(suite: Suite, packed: str) -> Suite:
    other = read_suite(zlib.decompress(base64.b64decode(packed)).decode())
    return replace(suite, cases=suite.cases | other.cases)
