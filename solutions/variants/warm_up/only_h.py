"""Nothing but `h`, with a helper and a print left in."""


def gap(here, there):
    return len(range(min(here, there), max(here, there)))


def h(a, b):
    print("guessing for", a.col, a.row)
    return gap(a.col, b.col) + gap(a.row, b.row)
