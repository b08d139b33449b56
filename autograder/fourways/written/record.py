"""The written part of a submission, as it is stored in the student's result."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class OwnMap:
    file: str
    digest: str  # of the file, so that a changed map is marked again
    fault: str | None = None  # why it is not a valid map
    copy_of: str | None = None  # one of our maps that it is, or nearly is


@dataclass(frozen=True)
class Written:
    answered: tuple[int, ...] = ()
    answers: dict[int, str] = field(default_factory=dict)
    files: tuple[str, ...] = ()  # those that the text came from
    heading: str = ""  # the name at the top, and titles
    unplaced: str = ""  # text that belongs to no question
    doubtful: tuple[int, ...] = ()  # these seem unanswered, but may be answered under another
    unreadable: dict[str, str] = field(default_factory=dict)  # a PDF, a photo: digests by name
    maps: tuple[OwnMap, ...] = ()
    copied: dict[int, str] = field(default_factory=dict)  # taken for a question in other words

    @property
    def nothing_handed_in(self) -> bool:
        """Whether there are no answers at all, not even in a form that we could not read."""
        return not (self.answers or self.copied or self.unplaced or self.unreadable)

    def under(self, question: int) -> str:
        """All the text under its number, but for our own words."""
        return f"{self.copied.get(question, '')}\n{self.answers.get(question, '')}".strip()

    def may_hide(self, question: int) -> bool:
        """Whether some of the answer may be elsewhere than under its number."""
        return bool(self.unplaced or self.unreadable or question in self.doubtful)

    @property
    def flags(self) -> tuple[str, ...]:
        flags = [
            f"{name} could not be read as text. Open it from the marking page."
            for name in self.unreadable
        ]
        if self.unplaced and not self.answers:
            flags.append("No text is under a question's number. The marking page shows it all.")
        return tuple(flags)
