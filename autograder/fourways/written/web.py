"""Answers typed into a course platform's text box, which come as a web page."""

from html.parser import HTMLParser

BLOCKS = {"p", "div", "br", "tr", "pre", "li", "h1", "h2", "h3", "h4", "h5", "h6"}
UNSEEN = {"script", "style", "title"}


def page_text(page: str) -> str:
    reader = _Reader()
    reader.feed(page)
    reader.close()
    return "".join(reader.pieces)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.lists: list[int | None] = []  # the next number of each open list; None for bullets
        self.unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.unseen = tag in UNSEEN
        if tag in BLOCKS:
            self.pieces.append("\n")
        if tag in ("ol", "ul"):
            start = dict(attrs).get("start") or "1"
            self.lists.append(int(start) if tag == "ol" else None)
        elif tag == "li" and self.lists:
            number = self.lists[-1]
            self.pieces.append("    " * len(self.lists[1:4]) + (f"{number}. " if number else "- "))
            self.lists[-1] = number and number + 1

    def handle_endtag(self, tag: str) -> None:
        self.unseen = False
        if tag in ("ol", "ul") and self.lists:
            self.lists.pop()
        elif tag in ("td", "th"):
            self.pieces.append("\t")

    def handle_data(self, data: str) -> None:
        if not self.unseen and (data.strip() or "\n" not in data):
            self.pieces.append(data)
