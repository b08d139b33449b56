import re
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timezone

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fourways.errors import UserError
from fourways.release.handout import handout
from fourways.term import load_term
from fourways.term.settings import KEYS
from fourways.term.terrain import MAX_SIDE, examples_on, generated_map
from fourways.term.tiles import DEFAULT_TILES
from fourways.written.guide import marking_guide
from pathcheck.world import World
from support.commands import ROOT, fourways

DUE = datetime(2027, 2, 5, 4, 59, tzinfo=timezone.utc)
reusing_the_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def test_the_default_term_is_the_standard_assignment(term_from):
    term = load_term(None)
    assert term == term_from("")
    assert (term.seed, term.parts, term.max_score) == (None, ("path_planning",), 100)
    assert (len(term.map[0]), len(term.map)) == (12, 10)
    assert [(case.start, case.goal) for case in term.examples] == [
        ((0, 0), (10, 0)),
        ((2, 3), (7, 0)),
        ((5, 5), (0, 1)),
        ((0, 0), (10, 9)),
        ((0, 0), (11, 10)),
    ]


def test_a_stored_term_still_opens(stored_term_file):
    term = load_term(stored_term_file)
    assert term.seed == 6183904472215530871
    assert term.parts == ("warm_up", "path_planning", "eight_ways")
    assert (term.late.due, term.late.grace_minutes, term.late.max_percent) == (DUE, 15, 50)
    assert (term.code_points, term.max_score) == (102.5, 118)
    assert [q.points for q in term.questions if q.extra_credit] == [4]
    assert [q.number for q in term.questions[:3]] == [1, 4, 5]
    assert term.map[2:4] == ("🌿🌊🌊🌲🌊🌊🌊🌊🌿🌊🌿", "🌊🌊🌊🌊🌊🌊🌊🌊🌉🌊🌊")


def test_a_stored_term_with_files_of_its_own_still_opens(stored_term_file):
    term = load_term(stored_term_file.with_name("own"))
    assert term.map == ("..~~~..r", ".r~~~r..", "..r~...r", "........")
    assert [(q.number, q.points, q.extra_credit) for q in term.questions] == [
        (1, 2, False),
        (7, 5, True),
    ]
    assert (term.points["mypy"], term.max_score) == (3, 77)
    assert "found a path that costs 12:" in handout(term)


def test_a_term_in_a_legacy_encoding_is_refused_and_not_garbled(tmp_path):
    (tmp_path / "term.toml").write_text('seed = 1\nname = "Été"', encoding="cp1252")
    with pytest.raises(UserError, match="line 2, is not UTF-8"):
        load_term(tmp_path)


def test_the_manual_names_every_key_and_its_examples_work(term_from):
    manual = (ROOT / "docs/term.md").read_text(encoding="utf-8")
    assert [key for key in KEYS if not re.search(rf"`\[?{key.split('.')[-1]}\]?`", manual)] == []
    tiles, questions, own = re.findall(r"(?s)```\w+\n(.*?)```", manual)
    text = f'handout = "own.txt"\n{tiles}[questions]\nfile = "questions.txt"'
    term = term_from(text, own=own, questions=questions)
    assert term.tiles == DEFAULT_TILES
    assert "**Question 1** (2 points). On which example" in handout(term)
    assert "| (5, 5) to (0, 1) | 205 / 16 | 93 / 16 |" in marking_guide(term)

    walk_through = (ROOT / "docs/instructor.md").read_text(encoding="utf-8")
    assert term_from(re.search(r"(?s)```toml\n(.*?)```", walk_through)[1]).late.due == DUE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_term_saved_on_windows_is_the_same(stored_term_file, tmp_path, encoding):
    text = stored_term_file.read_text(encoding="utf-8")
    (tmp_path / "term.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert load_term(tmp_path) == load_term(stored_term_file)


def test_no_break_spaces_from_a_web_page_are_spaces(stored_term_file, term_from):
    pasted = stored_term_file.read_text(encoding="utf-8").replace(" ", "\xa0")
    assert term_from(pasted) == load_term(stored_term_file)


def test_init_writes_a_fresh_seed_and_never_overwrites(tmp_path):
    for name in ("one", "two"):
        fourways("init", tmp_path / name)
    one, two = load_term(tmp_path / "one"), load_term(tmp_path / "two")
    assert one.seed != two.seed
    assert replace(one, seed=None) == load_term(None)
    assert "already exists" in fourways("init", tmp_path / "one", status=1).stderr
    assert load_term(tmp_path / "one") == one

    # Each line that it offers is a real key, and each key is mentioned.
    text = (tmp_path / "one" / "term.toml").read_text(encoding="utf-8")
    assert [key for key in KEYS if key.rpartition(".")[2] not in text] == []
    offered = re.sub(r"(?m)^# (?!handout|file)(?=\[|\S+ = )", "", text)
    (tmp_path / "one" / "term.toml").write_text(offered, encoding="utf-8")
    assert load_term(tmp_path / "one").late.due == DUE


@pytest.mark.parametrize(
    "text",
    [
        "due = 2027-02-05T04:59:00Z",
        "due = 2027-02-04 23:59:00-05:00",
        'due = "2027-02-04 23:59"\nzone = "America/New_York"',
        'due = 2027-02-05T04:59:00Z\nzone = "Asia/Tokyo"',
    ],
)
def test_spellings_of_one_due_time(term_from, text):
    assert term_from(text).late.due == DUE


REFUSED = {
    "format = 2": "newer version",
    "sead = 1": "Did you mean `seed`?",
    "[point]\nastar = 1": "Did you mean `points`?",
    "[points]\na_star = 1": "Did you mean `astar`?",
    "[points]\nseed = 1": "Move `seed` up",
    '[tiles]\n"🌿" = 1\nseed = 4': "Move `seed` up",
    "grace_minutes = 5": "under a line [late]",
    'map = "mine.txt"': "Write a line [map]",
    'seed = "12"': "whole number, with no quotes",
    "seed = true": "whole number",
    "seed = 1\nseed = 2": "line 2",
    "[tiles]\n🌿 = 1": "straight quotes",
    "seed = " + "[" * 5000: "not valid TOML",
    'parts = ["warmup"]': 'Use "warm_up"',
    "[points]\nastar = -1": "from 0 to 1000",
    "[points]\nastar = nan": "from 0 to 1000",
    "[points]\nplan = 5": 'Add "eight_ways" to `parts`',
    "[tiles]": "has 0 tiles",
    '[tiles]\n"🌿" = 0': "at least 1",
    '[tiles]\n"🌿" = 0.5': "at least 1",
    '[tiles]\n"🌿" = 1.5': "whole number",
    '[tiles]\n"⛰️" = 3': "2 characters (U+26F0 U+FE0F)",
    '[tiles]\n" " = 3': "U+0020",
    "due = 2027-02-04": "the date and the time",
    'due = "04/02/2027 23:59"': "the date and the time",
    "due = 2027-02-04T23:59:00": "no time zone",
    'due = 2027-11-07T01:30:00\nzone = "America/Toronto"': "clocks change",
    'zone = "EST"': "Name a city",
    'zone = "PST"': "America/Los_Angeles",
    '# [tiles]\n"🌊" = 5': "not under a line [tiles]",
    'zone = "new york"': '"America/New_York"',
    "[late]\npercent_per_day = 150": "from 0 to 100",
    "[questions]\nask = [30]": "no such question",
    'handout = "absent.md"': "absent.md",
    '[map]\nfile = "ragged.txt"': "line 2, column 2: this row has 1 cells",
    '[map]\nfile = "wet.txt"': "line 1, column 2: '🌊' is not a tile",
    '[map]\nfile = "wide.txt"': f"at most {MAX_SIDE} a side",
    '[map]\nfile = "wet.txt"\ngenerate = 1': "Remove one",
    "[map]\nwidth = 8": "generate = 1",
}


@pytest.mark.parametrize("text", REFUSED, ids=lambda text: ascii(text[:40]))
def test_a_bad_term_is_refused_with_the_fix(term_from, text):
    with pytest.raises(UserError) as refusal:
        term_from(text, ragged="🌿🌿\n🌿\n", wet="🌿🌊\n", wide="🌿" * (MAX_SIDE + 1))
    assert "term.toml" in refusal.value.message
    assert REFUSED[text] in refusal.value.message


VALUES = ["0", "-1", "2.5", "inf", "true", '""', '"."', '"\\u0000"', "[]", "[1]", "{}", "07:00:00"]


@reusing_the_folder
@given(
    st.dictionaries(st.sampled_from(list(KEYS)), st.sampled_from(VALUES) | st.text(), max_size=2)
)
def test_no_value_gives_a_traceback(term_from, values):
    with suppress(UserError):
        term = term_from("".join(f"{key} = {value}\n" for key, value in values.items()))
        assert len(term.examples) == 5


def test_water_in_place_of_fire_keeps_the_bridge_worth_the_detour(term_from):
    term = term_from('[tiles]\n"🌿" = 1\n"🌉" = 1\n"🌲" = 1\n"🌼" = 2\n"🌊" = 5')
    assert term.map == tuple(row.replace("🔥", "🌊") for row in load_term(None).map)
    world = World(term.examples[2], term.tiles)
    assert "🌉" in {"".join(term.map)[cell] for cell in world.cheapest_path}


@reusing_the_folder
@given(st.dictionaries(st.sampled_from("🌿🌼🔥🌊🌵#.a"), st.integers(1, 9), min_size=1))
def test_the_standard_map_is_redrawn_in_any_tiles(term_from, tiles):
    term = term_from("[tiles]\n" + "".join(f'"{tile}" = {cost}\n' for tile, cost in tiles.items()))
    assert set("".join(term.map)) <= set(tiles)
    assert "🔥" in tiles or tiles[term.map[4][0]] == max(tiles.values())


@given(st.integers(1, MAX_SIDE), st.integers(2, MAX_SIDE), st.booleans())
def test_the_examples_fit_any_map(one, other, turned):
    width, height = (other, one) if turned else (one, other)
    *trips, last = examples_on(("🌿" * width,) * height)
    cells = World(last, DEFAULT_TILES).numbers
    assert all(trip.start != trip.goal and {trip.start, trip.goal} <= set(cells) for trip in trips)
    assert len(set(trips)) == 4 or len(cells) == 2
    assert last.goal not in cells


@given(st.integers(), st.integers(6, MAX_SIDE), st.integers(6, MAX_SIDE))
def test_on_a_generated_map_the_cheapest_way_is_not_the_shortest(number, width, height):
    world = World(
        examples_on(generated_map(number, width, height, DEFAULT_TILES))[2], DEFAULT_TILES
    )
    assert world.best < DEFAULT_TILES["🔥"]
    assert len(world.cheapest_path) - 1 > world.h[world.start]
