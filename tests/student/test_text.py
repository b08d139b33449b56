import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from pathcheck.render.text import diagnosis_text, draw_map
from pathcheck.result import Diagnosis, Route
from pathcheck.watch.trace import Frame

TILES = {"🌿": 1, "🔥": 1000}
DETOUR = Diagnosis(
    "not_cheapest",
    "Too dear.",
    "Look again.",
    "A* search",
    map=("🌿🔥🌿", "🌿🌿🌿"),
    start=(0, 0),
    goal=(2, 0),
    path=Route(((0, 0), (1, 0), (2, 0)), 1001),
    cheaper=Route(((0, 0), (0, 1), (1, 1), (2, 1), (2, 0)), 4),
)


def test_both_paths_are_drawn_side_by_side_with_their_costs():
    assert (
        "Your path: cost 1001    A cheaper path: cost 4\n"
        "     0   1   2               0   1   2\n"
        " 0 S🌿→ 🔥→G🌿           0 S🌿↓ 🔥 G🌿\n"
        " 1  🌿  🌿  🌿           1  🌿→ 🌿→ 🌿↑\n"
    ) in diagnosis_text(DETOUR, TILES)


def test_a_plain_map_shows_costs():
    assert " 0    S1> 1000>   G1" in diagnosis_text(DETOUR, TILES, plain=True)


def test_a_map_too_wide_for_the_window_has_marks_in_place_of_tiles():
    assert draw_map(["🌿🌿🌿🔥🔥🌿"], [(0, 0), (1, 0), (2, 0)], (0, 0), (2, 0), width=20) == (
        "    0         5\n 0 S→ → G🔥🔥🌿"
    )


@given(st.text(st.characters(max_codepoint=0xDFFF, exclude_categories=["L"])))
def test_no_student_text_holds_a_control_character_once_rendered(text):
    frames = (Frame(text, 1, text, text),)
    shown = diagnosis_text(Diagnosis("crash", text, "", "", returned=text, frames=frames))
    assert all(
        unicodedata.category(letter) not in ("Cc", "Cs") for letter in shown.replace("\n", "")
    )
