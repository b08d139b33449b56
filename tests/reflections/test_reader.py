"""The forms that answers come in, through the reader that the checker and the grader share."""

import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fourways.questions import load_questions
from pathcheck.answers import answer_template, find_answers, read_answers

PROMPTS = {question.number: question.prompt for question in load_questions(["path_planning"])}
SEARCHES = "1. breadth-first\n2. Dijkstra\n3. best-first\n4. A*"


def read(text):
    return read_answers(text, PROMPTS)


def numbered(answers, label="{n}. ", gap="\n\n"):
    return gap.join(label.format(n=n, prompt=PROMPTS[n]) + text for n, text in answers.items())


def sentences(numbers):
    return {number: f"Here is what I think, at length {'o' * number}." for number in numbers}


def test_the_untouched_template_holds_nothing():
    assert not any(read(answer_template(PROMPTS)))


def test_the_template_filled_in():
    answers = sentences(range(1, 30, 2)) | {2: SEARCHES, 3: "4. is next", 16: "7"}
    blocks = answer_template(PROMPTS).split("\n\n\n")
    text = "\n\n".join(f"{block}\n{answers.get(n, '')}" for n, block in enumerate(blocks, 1))
    assert read(text)[:3] == (answers, "", "")


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n\r\n", "\r"])
@pytest.mark.parametrize(
    "label",
    [
        *("{n}. ", "{n}.", "{n}) ", "{n}: ", "{n}.) ", "({n}) ", "[{n}] ", "{n} - ", "{n} "),
        *("{n}\n", "{n}\t", "#{n} ", "   {n}. ", "- {n}. ", "{n}.\xa0", "{n}. Answer: "),
        *("Q{n} ", "Q{n}. ", "q{n}: ", "Q {n}) ", "Q.{n} ", "Question {n}\n", "QUESTION #{n}: "),
        *("## {n}\n", "### Question {n}\n", "**{n}.** ", "**Q{n}**: ", "**Question {n}:**\n"),
        *("Question {n}\n----------\n", "=== Question {n} ===\n", "Question {n} (1 point)\n"),
        *("Answer {n}: ", "A{n}: ", "Answer to question {n}:\n", "{n}.\n**Answer:** "),
        *("{n}. {prompt}\n", "{n}. {prompt} ", "{n}. {prompt}\n\nA: ", "**{n}. {prompt}**\n"),
        *("Q{n}: {prompt}\nA{n}: ", "## {n}\n> {prompt}\n\n", "{prompt}\n", "1. {prompt}\n"),
        *("**Question {n}** (1 point) {prompt}\n", "{n}. {prompt}\n{n}. ", "{n}\t{prompt}\t"),
        *(
            "{n}. {prompt}\nYOUR ANSWER HERE\n",
            "{n}\\. ",
            "\u200b{n}. ",
            "{n} -> ",
            "{n}-",
            "{n:02}. ",
        ),
        *("Task {n}: ", "Reflection Q{n}: ", "Reflection #{n} -- ", "// {n}. ", "* **Q{n}** – "),
    ],
)
def test_each_way_to_number(label, gap):
    answers = sentences([*range(1, 12), 14, 20, 28])
    found = read(f"Mara Quill{gap}" + numbered(answers, label, gap))
    assert found[:3] == (answers, "Mara Quill", "")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize("label", ["{n}. ", "{n}) ", "Q{n}: ", "## {n}\n", "{n}. {prompt}\n"])
@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 12])
@pytest.mark.parametrize(
    "answer",
    [
        f"These:\n{SEARCHES}",
        f"I know these.\n{SEARCHES}\nThat is all.",
        "These:\n\n" + SEARCHES.replace("\n", "\n\n"),
        "These\n" + textwrap.indent(SEARCHES, "   "),
        "These:\n" + SEARCHES.replace(".", ")"),
        "Pros:\n1. fast\n2. small\nCons:\n1. wrong\n2. odd",
        "Steps:\n1. pop\n   1. check\n   2. count\n2. push\n3. repeat",
        SEARCHES,
        "Code:\n```\n# 2. pop\n3: x\n5. y\n```",
        "Code:\n    costs = {\n        2: 1,\n        6: 2,\n    }",
        "It visited\n13 cells, and\n2.5 times as many as in\nQuestion 6 above.",
        "Run   visits\n1     120\n2     38\n3     93",
        "Cells:\n(2, 3)\n(4,3)\n3, 2",
        "Homework 1 had these:\n1. stacks\n2. queues",
    ],
)
def test_lists_code_and_figures_stay_inside_their_answer(answer, number, label, gap):
    answers = sentences(range(1, 13)) | {number: answer}
    assert read(numbered(answers, label, gap))[:3] == (answers, "", "")


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "order",
    [
        [3, 1, 2],
        [5, 4, 3, 2, 1],
        [2, 1],
        [1, 2, 10, 3, 4],
        [8, 9, 1, 2, 3, 4, 5, 6, 7],
        [28],
        [7, 2],
    ],
)
def test_skipped_and_reordered_questions(order, gap):
    assert read(numbered(sentences(order), gap=gap)).by_number == sentences(order)


def test_a_list_before_a_skipped_question():
    answers = {1: "A graph.", 2: f"I have met:\n{SEARCHES}", 5: "Rows.", 6: "By y."}
    assert read(numbered(answers)).by_number == answers


def test_styles_mixed_in_one_file():
    found = read("1. a\n2) b\n3: c\nQ4 d\nQuestion 5\ne\n## 6\nf")
    assert found.by_number == dict(enumerate("abcdef", 1))


def test_parts_of_an_answer_and_answers_to_several_questions():
    found = read("9. Queue.\n10a. No.\n10b. Yes.\n11. Cells.\n26-27. Both are simpler.")
    both = "Both are simpler."
    assert found.by_number == {
        9: "Queue.",
        10: "a. No.\n\nb. Yes.",
        11: "Cells.",
        26: both,
        27: both,
    }


@pytest.mark.parametrize("ours", [3, 28])
@pytest.mark.parametrize(
    "title", ["Assignment 2", "=== HW3: games ===", "# Games", "-----", "Games"]
)
def test_numbering_that_restarts_for_another_assignment(title, ours):
    other = dict.fromkeys(range(1, 9), "Minimax picks a move.")
    found = read(f"{numbered(sentences(range(1, ours + 1)))}\n\n{title}\n\n{numbered(other)}")
    assert found.by_number == sentences(range(1, ours + 1))
    assert found.unplaced.count("Minimax picks a move.") == 8


def test_a_restart_with_no_title():
    other = dict.fromkeys(range(1, 4), "Minimax picks a move.")
    found = read(f"{numbered(sentences(range(1, 29)))}\n\n{numbered(other)}")
    assert found.by_number == sentences(range(1, 29))


def test_an_answer_taken_for_the_next_assignments_title_is_shown():
    found = read(f"{numbered(sentences(range(1, 28)))}\n\n28.\n\nfaster\n\n1. Minimax.\n\n2. Go.")
    assert found.unplaced.startswith("faster")


def test_ours_is_the_second_assignment_in_the_file():
    ours = {1: "A graph is nodes and edges.", 2: "Dijkstra's algorithm.", 3: "Nodes are words."}
    found = read(f"Homework 1\n1. Turing.\n2. Eliza.\n\nHomework 2\n{numbered(ours)}")
    assert (found.by_number, "Eliza" in found.unplaced) == (ours, True)


def test_answers_typed_below_the_whole_template():
    answers = sentences([1, 2, 3, 7])
    assert read(answer_template(PROMPTS) + numbered(answers)).by_number == answers


@pytest.mark.parametrize(
    "copy",
    [
        textwrap.fill(PROMPTS[13], 30),
        PROMPTS[13].replace("`", "").replace("'", "’").upper(),
        "Run breadth_first and dijkstra on the handout's examples.",
        "How do their numbers of visits compare, and their paths?",
    ],
)
def test_a_question_copied_loosely(copy):
    assert read(f"12. x\n13. {copy}\n14. y")[:3] == ({12: "x", 14: "y"}, "", "")
    assert read(f"12. x\n13. {copy}\nFewer.\n14. y").by_number[13] == "Fewer."


def test_a_reworded_question_is_no_answer_and_is_not_lost():
    copy = "Should best-first return the first path it finds to the goal (yes) or keep looking?"
    for answers in {}, {18: "It is quick."}:
        found = read(f"18. {copy}\n{answers.get(18, '')}")
        assert (found.by_number, found.copied) == (answers, {18: copy})


OTHER_HANDOUT = {
    1: (
        "Graphs are everywhere. What is one, and how could you store it (e.g. in Python)?",
        "Dots.",
    ),
    2: ("Have you seen any of these before? Which? It's okay if you haven't.", "I saw BFS"),
    3: ("Search isn't only for moving about. Name another use for it.", "1. Chess\n2. Maps"),
    4: ("Can you think of something better for a grid? (Hint: where are the edges?)", "Use rows."),
    5: (
        "Take a look at terrain.txt. Describe the format, and what load_map does.",
        "List of lists",
    ),
    7: ("What are the neighbors of (3,3)? And of (x,y)?", "(2,3), (4,3)"),
    15: ("Is a closed list necessary here? Explain.", "I don't think so? It is slower."),
    20: ("Report visits and paths on the examples.", "Far fewer.\n\nWhy? It goes straight."),
    26: ("Set the heuristic to 0. What happens?", "Dijkstra"),
}


@pytest.mark.parametrize("skipped", [(), (2, 3, 5), (1, 4, 7, 15, 20, 26), OTHER_HANDOUT])
@pytest.mark.parametrize(
    "layout",
    [
        *("{n}. {question}\n", "{n}) {question}\n\n", "{n}. {question} ", "{wrapped}\n"),
        *("Q{n}: {question}\nA: ", "**{n}. {question}**\n", "## {n}\n> {question}\n\n"),
    ],
)
def test_questions_copied_from_another_handout(layout, skipped):
    text, answers = "", {}
    for n, (question, answer) in OTHER_HANDOUT.items():
        answers |= {} if n in skipped else {n: answer}
        wrapped = textwrap.fill(f"{n}. {question}", 60)
        text += f"{layout.format(n=n, question=question, wrapped=wrapped)}{answers.get(n, '')}\n\n"
    found = read(text)
    assert found[:3] == (answers, "", "")
    assert {n: " ".join(copy.split()) for n, copy in found.copied.items()} == {
        n: question for n, (question, _) in OTHER_HANDOUT.items()
    }


def test_answers_typed_between_the_sentences_of_each_question():
    found = read(re.sub(r"\?(?=\s)", "? My reply.", answer_template(PROMPTS)))
    assert {n: answer.count("My reply.") for n, answer in found.by_number.items()} == {
        n: prompt.count("?") for n, prompt in PROMPTS.items()
    }


@pytest.mark.parametrize(
    ("number", "answer"),
    [
        (25, "The first path that A* finds to the goal is always a cheapest one."),
        (18, "Best-first search should return the first path that it finds to the goal."),
        (9, "If breadth-first search takes cells from the front of its open list, they go last."),
        (26, "Set the heuristic in A* to 0 and it is Dijkstra."),
        (16, "4"),
        (8, "Is it because they have no heuristic to guide them?"),
        (6, "`terrain[y][x]`"),
    ],
)
def test_an_answer_that_restates_its_question_is_kept_whole(number, answer):
    assert read(f"{number}. {answer}").by_number == {number: answer}


@pytest.mark.parametrize(
    "filler", ["", "Answer:", "YOUR ANSWER HERE", "TODO", "TBD", "[answer]", "...", "\n## Maps"]
)
def test_a_prompt_with_nothing_under_it(filler):
    assert read(f"4. {PROMPTS[4]}\n{filler}\n\n5. Rows.").by_number == {5: "Rows."}


def test_text_that_has_no_place_is_kept():
    essay = "A graph is a set of nodes that are joined to each other by edges."
    assert read(f"Name: Mara\n{essay}")[:3] == ({}, "Name: Mara", essay)
    assert read("28. Fast.\n\n30. Eight.")[:3] == ({28: "Fast."}, "", "30. Eight.")
    assert read("Nodes and edges.\n2. None.")[:3] == ({2: "None."}, "", "Nodes and edges.")


@pytest.mark.parametrize(
    ("text", "doubtful"),
    [
        ("4. a\n\n5. b\n\n5. c\n\n7. d", (6,)),
        ("1. Nodes. 2. None. 3. Chess.", (2, 3)),
        ("3. Chess\n4.2 lists\n5. Rows", (4,)),
        ("25. Yes\n26 27 28 it turns into the others", (26, 27, 28)),
        ("3. Chess\nFrage 4: Gitter", (4,)),
        ("nodes and edges\n2. None", (1,)),
        ("1. a\n2. b\n3. c\n4. d\n2. e\n6. f", (5,)),
        ("Mara\n1. Nodes\n3. Chess", ()),
    ],
)
def test_a_blank_that_may_be_answered_elsewhere_is_doubted(text, doubtful):
    assert read(text).doubtful == doubtful


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("# Answers\n\n1. a\n1. b\n1. c", {1: "a", 2: "b", 3: "c"}),
        ("| # | Answer |\n|---|---|\n| 1 | a |\n| 2 | b |", {1: "a", 2: "b"}),
        ("１．a\n２．b", {1: "a", 2: "b"}),
        ("28. Fast.\n\nExtra credit: see maze.txt", {28: "Fast.", 29: "see maze.txt"}),
        ("28. Fast.\n\n## Extra Credit\nmaze.txt", {28: "Fast.", 29: "maze.txt"}),
        ("28. Fast.\n\nExtra credit\n\n29. maze.txt", {28: "Fast.", 29: "maze.txt"}),
        ("2. a\n3.\n8-puzzle\n15-puzzle\n4. b", {2: "a", 3: "8-puzzle\n15-puzzle", 4: "b"}),
        ("12. a\n13. As in\nQ12. It is.\n14. b", {12: "a", 13: "As in\nQ12. It is.", 14: "b"}),
        ("1. Nodes.\n\n2. Which search algorithms have you seen?\n\n", {1: "Nodes."}),
        ("9. Is it a queue?", {9: "Is it a queue?"}),
        (
            "1. a\n2. b\n3. c\n4. On\n1-2. d\n3. e\n5. f",
            dict(enumerate([*"abc", "On\n1-2. d\n3. e", "f"], 1)),
        ),
        ("1. a\n2. b\n3. 1: 38\n2: 30\n4. c", {1: "a", 2: "b", 3: "1: 38\n2: 30", 4: "c"}),
        ("1. a\n1. b\n   1. c\n1. d", {1: "a", 2: "b\n   1. c", 3: "d"}),
        ("3.Chess\n4.2D array", {3: "Chess", 4: "2D array"}),
        ("1, nodes\n2, none", {1: "nodes", 2: "none"}),
        ("9. a\n10 a) b\n10 b) c", {9: "a", 10: "a) b\n\nb) c"}),
        ("17. a\n18/19. b\n20, 21: c", {17: "a", 18: "b", 19: "b", 20: "c", 21: "c"}),
        ("Q25: a\nQuestions 26-27: b", {25: "a", 26: "b", 27: "b"}),
        ("28. a\nEC: maze.txt", {28: "a", 29: "maze.txt"}),
        ("28. a\nExtra Credit - maze.txt", {28: "a", 29: "maze.txt"}),
        ("28. a\nBonus: maze.txt", {28: "a", 29: "maze.txt"}),
        ("24. a\nBonus: it is fast.\n25. b", {24: "a\nBonus: it is fast.", 25: "b"}),
        ("Q2\nA: 1. a\n2. b\n\nQ3\nA: 16", {2: "1. a\n2. b", 3: "16"}),
        (f"{PROMPTS[18]}\n\n{PROMPTS[19]}\nNo.", {19: "No."}),
    ],
)
def test_other_habits(text, answers):
    assert read(text).by_number == answers


def test_a_list_in_a_template_that_is_otherwise_blank():
    text = answer_template(PROMPTS).replace("program.\n", f"program.\n{SEARCHES}\n")
    assert read(text)[:3] == ({1: SEARCHES}, "", "")


def test_a_list_is_not_taken_for_questions_that_were_deleted_from_the_template():
    answers = sentences([2, *range(7, 15)]) | {2: f"I have met these.\n{SEARCHES}\n5. IDA*"}
    assert read(numbered(answers, "{n}. {prompt}\n\n")).by_number == answers


def test_a_long_log_of_figures_is_left_whole():
    log = "\n".join(["1. a", "2. b"] * 5000)
    assert read(log)[:3] == ({}, "", log)


def test_the_fullest_file_in_a_students_folder(tmp_path):
    assert find_answers(tmp_path, PROMPTS) is None
    (tmp_path / "path_planning.txt").write_text(answer_template(PROMPTS))
    (tmp_path / "Reflections.md").write_text("## 2\nNone.", encoding="utf-16")
    path, answers = find_answers(tmp_path, PROMPTS)
    assert (path.name, answers.by_number) == ("Reflections.md", {2: "None."})


PIECES = st.one_of(
    st.sampled_from(["\n", "\n\n", " ", "```\n", "Answer: ", "Homework 2", "## ", "**", "Name: "]),
    st.builds(
        "\n{}{}{}".format, st.sampled_from(["", "Q", "  "]), st.integers(0, 31), st.just(". ")
    ),
    st.sampled_from([PROMPTS[1], PROMPTS[2], PROMPTS[2][:50]]),
    st.none(),
    st.none(),
)


@given(st.lists(PIECES, min_size=20, max_size=80))
def test_no_word_is_dropped(pieces):
    text = "".join(piece or f" Word{index}x " for index, piece in enumerate(pieces))
    found = read(text)
    kept = " ".join(
        [*found.by_number.values(), *found.copied.values(), found.heading, found.unplaced]
    )
    assert set(re.findall(r"Word\d+x", text)) == set(re.findall(r"Word\d+x", kept))
