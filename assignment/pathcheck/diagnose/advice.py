"""The words for each diagnosis code: why it matters, and a hint that gives no code away.

Codes are stable, since class reports count them. `{function}` and `{neighbors}` are filled in.
"""

from typing import NamedTuple


class Advice(NamedTuple):
    why: str
    hint: str
    section: str = ""  # to reread; the function's own, if empty


RETURNS = "What a search returns"
BY_HAND = "Work this case through on paper, then print what your code does at each step."
PRIORITY = "Print each entry as it goes into the open list, and work one priority out by hand."
COUNT = "Add one to the count each time that you take a cell from the open list, and nowhere else."
WALK = "Walk back by hand on this map. Which cell is added first, and when does the loop end?"
BOUNDS = "List the x and y values that exist on this map, then compare them with your tests."

ADVICE = {
    # Any function
    "not_started": Advice(
        "{function} does not do anything yet.",
        "Read its docstring and its section of the handout, then fill it in.",
    ),
    "missing": Advice(
        "{function} cannot be checked without it.",
        "Names must be spelt exactly as in the skeleton, capitals included.",
    ),
    "syntax_error": Advice(
        "Python cannot run a function that it cannot read.",
        "Look at that line and the one above it for a missing bracket, colon, quote or indent.",
    ),
    "crash": Advice("", "Print the values that this line uses, just before it runs.", "Debugging"),
    "endless": Advice(
        "",
        "What has to change for this to end? Print it each time round, and see whether it does.",
        "Debugging",
    ),
    "process_died": Advice(
        "",
        "Look for a loop that never ends inside a built-in function, or a list that only grows.",
        "Debugging",
    ),
    "out_of_memory": Advice(
        "Something keeps growing.", "Look for a loop that adds to a list for ever.", "Debugging"
    ),
    "import_not_allowed": Advice("", "Use only the modules that the handout lists."),
    "returns_nothing": Advice(
        "{function} returns None, as a function does when it ends without reaching `return`.",
        "Printing a value does not return it. Does every way through the function end in `return`?",
    ),
    "wrong_shape": Advice(
        "What you returned has another shape, so the code that uses it cannot read it.",
        "Compare it with the docstring, bracket by bracket. mypy can point to the line.",
    ),
    "state_left_over": Advice(
        "Something is left over from the call before, so the answer depends on what ran earlier.",
        "Make lists, sets, dicts and counters afresh inside {function}: not as globals, as default "
        "arguments or in __init__.",
    ),
    "map_changed": Advice(
        "The caller still needs that map, and the next search would run on a different one.",
        "If you want to draw on the map, draw on a copy of each of its rows.",
        "Maps",
    ),
    "unhashable_point": Advice(
        "A list cannot be a key of a dict or a member of a set, because it can change.",
        "Keep points as tuples, with round brackets. Look first at those that {neighbors} returns.",
        "Maps",
    ),
    "index_off_map": Advice(
        "It looks up a cell that is not on the map.",
        f"Check that a cell is on the map before you look it up. {BOUNDS}",
        "Maps",
    ),
    # Neighbours
    "wrong_neighbors": Advice("", BY_HAND),
    "wrong_move_cost": Advice("", "Which cell does this move enter, and what does that cost?"),
    "pair_flipped": Advice(
        "Each of your pairs has the cost first and the cell second.",
        "The cell comes first. If your searches unpack the pairs, change them to match.",
    ),
    "xy_swapped": Advice(
        "Your answers would be right if x and y changed places.",
        "A point is (x, y), but a map is a list of rows. Which of the two picks the row?",
        "Maps",
    ),
    "wrong_map_size": Advice(
        "Your function works only on maps of some sizes, so it has the width or the height wrong.",
        "Measure both from the map that you are given. Which is the number of rows?",
        "Maps",
    ),
    "ignores_map_argument": Advice(
        "You give the same answer for a cell whatever map is passed in.",
        "Use the map that the function is given, not one that is loaded elsewhere in the file.",
    ),
    "negative_index": Advice(
        "Index -1 raises no error in Python: it wraps round to the far side of the map.", BOUNDS
    ),
    "edge_dropped": Advice("A whole row or column at the edge can never be entered.", BOUNDS),
    "direction_missing": Advice(
        "You never move in that direction.",
        "Write out your offsets, and name each one's direction.",
    ),
    "neighbor_repeated": Advice(
        "A search would do that work twice.", "Write out your offsets, and look for a repeat."
    ),
    "diagonal_neighbors": Advice(
        "With four moves, a step goes north, east, south or west, never diagonally.",
        "In one such step, how many of x and y change?",
    ),
    "own_neighbor": Advice(
        "A cell is not its own neighbour.", "Look for an offset that changes neither x nor y."
    ),
    "only_one_neighbor": Advice(
        "You never return more than one neighbour.",
        "Is your `return` inside the loop? Or does an `elif` skip the other directions?",
    ),
    "tile_as_wall": Advice(
        "You never enter that kind of tile. No tile is a wall: a dear one is only dear.",
        "Keep every neighbour, with its cost. A search avoids dear cells by itself when it can.",
    ),
    "price_of_cell_left": Advice(
        "You charge for the cell that a move leaves. A move costs the price of the cell entered.",
        "Whose x and y do you use to look up the tile?",
    ),
    "wrong_tile_price": Advice(
        "That tile always gets this wrong price, so searches will misjudge routes through it.",
        "Compare your prices, tile by tile, with those in the docstring.",
    ),
    "tile_missing": Advice(
        "You have no price for that tile.",
        "Is every tile of the docstring in your code? Copy them from there: one typed afresh can "
        "carry an invisible extra mark.",
    ),
    "cuts_corners": Advice(
        "That diagonal cuts the corner of a wall. It needs both cells beside it to be open.",
        "Which two cells does the diagonal pass between?",
    ),
    "diagonal_cost": Advice(
        "Your diagonals have the wrong length, so a search would misjudge which route is shortest.",
        "How long is the diagonal of a square with sides of 1? Do not round it.",
    ),
    "diagonals_missing": Advice(
        "You never move diagonally, even with eight moves.", "Does your code look at self.moves?"
    ),
    "walls_ignored": Advice(
        "You let a move enter a wall.", "What value marks a wall in the grid? Where do you test it?"
    ),
    # Distances
    "wrong_distance": Advice("", "Work it out on paper for these two cells, one axis at a time."),
    "not_a_number": Advice("The search needs a number.", "Return one number."),
    "abs_missing": Advice(
        "A difference is going in with its sign, so steps left or up count against the others.",
        "Should the distance change when the two cells change places?",
    ),
    "abs_misplaced": Advice(
        "The steps across and the steps down cancel each other before the sign is dropped.",
        "Neither of the two parts may be negative when you add them.",
    ),
    "straight_line_distance": Advice(
        "That fits the straight-line distance, but no move here goes diagonally.",
        "Count the steps that a walk on the grid needs.",
    ),
    "manhattan_on_eight_moves": Advice(
        "That fits Manhattan distance. With diagonal moves it overestimates, so A* can miss the "
        "shortest route.",
        "How far is it as the crow flies?",
    ),
    "manhattan_on_four_moves": Advice(
        "With four moves, that fits Manhattan distance. It is sound, but not the one asked for.",
        "Use the straight line whatever self.moves is. The compare command tries the others.",
    ),
    "octile_distance": Advice(
        "That fits the octile distance. It is a sound heuristic, but not the one asked for here.",
        "Use the straight line in the file that you hand in. The compare command tries the others.",
    ),
    "squared_distance": Advice(
        "That fits a squared distance, which overestimates more the farther away the goal is.",
        "What should the distance be for two cells in one row, three steps apart?",
    ),
    "half_the_square": Advice(
        "That fits half of the squared distance, not its square root.",
        "Python works out ** before /. Are there brackets missing?",
    ),
    "truncated_distance": Advice(
        "The distance is cut to a whole number, which makes different cells look equally far.",
        "Keep it as a float.",
    ),
    "longer_axis_only": Advice(
        "You count only the longer of the two ways, across or down.",
        "Both must add to the distance.",
    ),
    "one_axis": Advice(
        "Your distance looks at one axis only, so cells far apart the other way look alike.",
        "Use both the columns and the rows.",
    ),
    "coordinates_mixed": Advice(
        "The four coordinates are put together in the wrong way.",
        "The steps across come from the two x values alone. How far is a cell from itself?",
    ),
    "overestimates": Advice(
        "A heuristic that overestimates can turn the search away from the shortest route.",
        "With no walls at all, what is the fewest steps that the trip could take?",
    ),
    "goal_ignored": Advice(
        "Your guesses stay the same when the goal moves, so they suit only the goal on the board.",
        "Measure to the cell b that h is given.",
    ),
    "negative_guess": Advice(
        "No distance is negative, and a negative guess pulls the search the wrong way.",
        "Should it matter on which side of the goal a cell lies?",
    ),
    "guess_too_low": Advice(
        "Your guess is safe, but so low that many cells look as good as those on the route.",
        "Moves go only across or down. What is the highest guess that is never too high?",
    ),
    # Which cell comes next
    "out_of_order": Advice("", "Replay the search, and look at the open list at that step."),
    "off_frontier": Advice(
        "A search begins at the start, and grows outward one neighbour at a time.",
        "Call {neighbors} only on the cell that you have just taken from the open list.",
    ),
    "not_watched": Advice(
        "The checker watches a search through its calls to {neighbors}, and cannot follow this "
        "one. Its order and its count are held for staff to mark.",
        "Call {neighbors} on each cell as you take it from the open list. Do not work out the "
        "neighbours in place, or build the whole graph first.",
    ),
    "first_in_first_out": Advice(
        "Your order fits taking cells in the order that they arrived, as breadth-first does.",
        "Does the way that you take a cell from the open list look at its priority? Does the "
        "priority use the tiles' costs, or the distance to the goal, as this search should?",
    ),
    "last_in_first_out": Advice(
        "Your order fits taking the newest cell first. That is a stack, and searches depth-first.",
        "From which end of the open list do you take a cell?",
    ),
    "ordered_by_position": Advice(
        "Your order fits sorting the cells by their coordinates, smallest x first.",
        "A heap or a PriorityQueue compares whole entries, from their first item on, and put() "
        "takes no separate priority. What comes first in your entries, and does it differ from "
        "cell to cell? (Breadth-first alone should not sort.)",
    ),
    "ordered_by_cost": Advice(
        "Your order fits the cost so far alone, which makes this Dijkstra's algorithm.",
        "By what should {function} choose its next cell?",
    ),
    "ordered_by_heuristic": Advice(
        "Your order fits the heuristic alone, as in best-first: the cost so far has no say.",
        "By what should {function} choose its next cell?",
    ),
    "ordered_by_cost_plus_heuristic": Advice(
        "Your order fits the cost so far plus the heuristic, which makes this A*.",
        "By what should {function} choose its next cell?",
    ),
    "highest_first": Advice(
        "Your order fits taking the highest priority first, which is the least promising cell.",
        "A heap gives its smallest entry. Look for a minus sign, a max or a reversed sort.",
    ),
    "ordered_by_step_cost": Advice(
        "Your order fits a priority that uses the price of the last step, which says nothing of "
        "the way before it.",
        PRIORITY,
    ),
    "cost_of_parent": Advice(
        "Your order fits the cost of the current cell, without the step into the neighbour.",
        PRIORITY,
    ),
    "heuristic_of_parent": Advice(
        "Your order fits the heuristic of the current cell, not the neighbour's, so all of a "
        "cell's neighbours look equally near the goal.",
        "Which cell is going into the open list? Which do you measure from?",
    ),
    "heuristic_to_start": Advice(
        "Your order fits the distance to the start, which draws the search back where it began.",
        "Which two cells do you measure between?",
    ),
    "heuristic_subtracted": Advice(
        "Your order fits the cost minus the heuristic, which favours cells far from the goal.",
        PRIORITY,
    ),
    "heuristic_scaled": Advice(
        "Your order fits a heuristic that is multiplied by something. Too large, it misses the "
        "cheapest path; too small, it wastes work.",
        "If you scaled it to experiment, change it back.",
    ),
    "heuristic_in_cost": Advice(
        "That fits a cost so far that has the heuristic added in at every step, so old "
        "guesses pile up as if they had been paid.",
        "What you record for a cell and its priority in the open list are two different numbers.",
    ),
    "heap_broken": Advice(
        "Your order is just what a heap gives when it is also changed like a plain list.",
        "A list stays a heap only if every entry goes in and comes out through heapq.",
    ),
    "nodes_not_comparable": Advice(
        "The open list has to compare two of your objects, and Python does not know how.",
        "When priorities tie, the next item of the entry decides. Make that something with an "
        "order, such as a counter, or give your class one.",
    ),
    # Cheaper ways, and stopping
    "never_improves": Advice(
        "Your search keeps the first way that it finds to each cell, though a later one can be "
        "cheaper.",
        "On seeing a neighbour again, compare the two costs. What must change if the new one wins?",
    ),
    "not_requeued": Advice(
        "You record a cheaper way to a cell, but the cell does not get a new turn at that cost, so "
        "the saving comes too late for the cells beyond it.",
        "What must happen to a cell whose cost has gone down? Does anything keep it out?",
    ),
    "parent_not_updated": Advice(
        "When a cheaper way to a cell turns up you change its cost, but keep its old predecessor.",
        "A cell's cost and its predecessor describe the same route. Change them together.",
    ),
    "not_cheapest": Advice(
        "", "Follow the cheaper path. At which cell is your recorded cost too high?"
    ),
    "stops_too_early": Advice(
        "The search ends while cells that could lead to a cheaper path are still waiting.",
        "When exactly should {function} stop? Look at each `return` and `break`, and at its "
        "indent. Does every neighbour get into the open list?",
    ),
    "cell_skipped": Advice(
        "That cell was never expanded, so a path through it could be missed.",
        "What kept it out of the open list?",
    ),
    "path_not_expanded": Advice(
        "Yet {neighbors} was never called on that cell.",
        "Call {neighbors} on every cell that you take from the open list.",
    ),
    "expands_too_much": Advice(
        "The answer was already known, so that work is wasted.", "When should {function} stop?"
    ),
    "no_goal_test": Advice(
        "Your search explores the whole map, wherever the goal is.",
        "Test each cell that you take. Compare points with ==, as `is` fails on equal tuples.",
    ),
    "goal_not_recognized": Advice(
        "Your search explores the whole map and never returns what it found.",
        "Is there a line that returns the path, and is it ever reached? Printing is not returning. "
        "Compare points with ==, not `is`.",
    ),
    "path_not_returned": Advice(
        "A search returns -1 and None only when no path exists.",
        "Which `return` runs once the goal is found? After a `break`, the lines below the loop "
        "do. If they test for the goal, do they ask whether it was ever reached?",
        RETURNS,
    ),
    "open_list_empty": Advice(
        "It takes a cell from an open list that has run out.",
        "With no path, the list empties. Your loop must notice.",
        RETURNS,
    ),
    "unseen_cell_key_error": Advice(
        "It looks up a neighbour that has only just been seen, and has no entry yet.",
        "What should happen when a cell is not in the dict at all?",
    ),
    "walk_back_key_error": Advice(
        "After the search, it looks up a cell with no entry: the walk back has gone past the "
        "start, or has begun at a goal that was never reached.",
        WALK,
        RETURNS,
    ),
    # What a search returns
    "result_order": Advice(
        "Yours has those values in another order.", "Check each `return`.", RETURNS
    ),
    "path_is_none": Advice(
        "You found a cost, but the path is None.",
        "Methods such as reverse() change a list in place and return None, as does a helper with "
        "no `return`.",
        RETURNS,
    ),
    "illegal_path": Advice("A path runs from start to goal in single moves.", WALK, RETURNS),
    "path_reversed": Advice(
        "It is the right route backwards.", "Walking back collects the goal first.", RETURNS
    ),
    "path_missing_start": Advice("A path includes the start.", WALK, RETURNS),
    "path_missing_goal": Advice("A path includes the goal.", WALK, RETURNS),
    "path_missing_ends": Advice("A path includes both the start and the goal.", WALK, RETURNS),
    "path_repeats_cell": Advice("A cell is listed twice in a row.", WALK, RETURNS),
    "path_has_extra_entry": Advice("The walk back goes one step past the start.", WALK, RETURNS),
    "path_not_connected": Advice(
        "A path is one route, not the list of cells that the search looked at.",
        "Build it afterwards, by following each cell's predecessor from the goal.",
        RETURNS,
    ),
    "cost_mismatch": Advice("", "Add up the cells that your path enters, by hand.", RETURNS),
    "cost_not_a_number": Advice(
        "The cost must be one number.", "What exactly do you record for each cell?", RETURNS
    ),
    "cost_is_zero": Advice(
        "Your cost is always 0.",
        "The priority at the goal is not the cost. Record the cost of each cell as you go.",
        RETURNS,
    ),
    "steps_as_cost": Advice(
        "You return the length of the path, as if every move cost 1.",
        "Use the cost that {neighbors} gives with each neighbour.",
        RETURNS,
    ),
    "start_tile_paid": Advice(
        "The difference is always the price of the start's tile, which no move enters.",
        "What does it cost to be at the start?",
        RETURNS,
    ),
    "goal_tile_unpaid": Advice(
        "The difference is always the price of the goal's tile, which the last move enters.",
        "Whose cost do you return?",
        RETURNS,
    ),
    "cost_not_accumulated": Advice(
        "That is the price of the last move alone.",
        "A neighbour's cost builds on the cost of the cell that you came from.",
        RETURNS,
    ),
    "priority_as_cost": Advice(
        "That fits the last move's price added to a priority, which here is a guess and no cost.",
        "Where do you keep what it really cost to reach the current cell?",
        RETURNS,
    ),
    "cost_truncated": Advice("It is cut to a whole number.", "Keep it as a float.", RETURNS),
    "count_too_low": Advice("Every cell expanded was taken from the open list.", COUNT, RETURNS),
    "count_too_high": Advice("That many were never taken from the open list.", COUNT, RETURNS),
    "count_not_a_number": Advice("`visited` is a number: how many, not which.", COUNT, RETURNS),
    "count_is_zero": Advice("Your count is always 0.", COUNT, RETURNS),
    "count_is_path_length": Advice(
        "You return the path's length, which hides how much work the search did.", COUNT, RETURNS
    ),
    "count_is_neighbors": Advice("You count every neighbour looked at.", COUNT, RETURNS),
    "count_is_cells_reached": Advice(
        "You count every cell seen, even those still waiting.", COUNT, RETURNS
    ),
    "start_is_goal": Advice(
        "The cost is then 0, and the path is just that cell.",
        "Does your test for no path mistake the start, which has no predecessor, for unreached?",
        RETURNS,
    ),
    "wrong_no_path": Advice(
        "With no path, a search returns (visited, -1, None).",
        "What does your function do once the open list is empty?",
        RETURNS,
    ),
}
