"""A Word file as the text that its author saw, automatic numbers and tables included."""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph

MAX_UNPACKED = 50_000_000
MAX_XML = 5_000_000
LEVELS = 9
NOT_READ = ("drawing", "pict", "object", "footnoteReference", "endnoteReference")

Element = Any  # lxml's, which has no type annotations


def word_text(data: bytes) -> tuple[str, bool]:
    """The text, and whether the file also holds pictures or footnotes, for a person to see."""
    entries = zipfile.ZipFile(io.BytesIO(data)).infolist()
    xml_size = sum(entry.file_size for entry in entries if "/media/" not in entry.filename)
    if xml_size > MAX_XML or sum(entry.file_size for entry in entries) > MAX_UNPACKED:
        raise ValueError("too large")
    document = docx.Document(io.BytesIO(data))
    body = document.element.body
    text = "\n".join(_lines(body, _Numbering(document)))
    return text, bool(body.xpath(" | ".join(f".//w:{tag}" for tag in NOT_READ)))


def _lines(parent: Element, numbering: "_Numbering") -> Iterator[str]:
    for child in parent:
        if child.tag == qn("w:p"):
            yield numbering.prefix(child) + _text(child)
        elif child.tag == qn("w:tr"):
            cells = ("\n".join(_lines(cell, numbering)) for cell in child.findall(qn("w:tc")))
            yield "\t".join(cells)
        else:
            yield from _lines(child, numbering)


def _text(paragraph: Element) -> str:
    """Unlike `Paragraph.text`, this keeps equations, tracked insertions and text boxes."""
    spaces = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
    return "".join(
        spaces.get(node.tag) or node.text or ""
        for node in paragraph.iter(qn("w:t"), qn("m:t"), *spaces)
        if node.getparent().tag != qn("w:tabs")
    )


def _value(element: Element, *path: str) -> str | None:
    found = None if element is None else element.find("/".join(qn(f"w:{tag}") for tag in path))
    return None if found is None else str(found.get(qn("w:val")))


def _find(parent: Element, tag: str, key: str, value: object) -> Element:
    path = f"{qn('w:' + tag)}[@{qn('w:' + key)}='{value}']"
    return None if parent is None else parent.find(path)


class _Numbering:
    """Word stores no numbers, only which list a paragraph is in: count them as it does."""

    def __init__(self, document: Any) -> None:
        self.document = document
        parts = (link.target_part for link in document.part.rels.values() if not link.is_external)
        found = (part.element for part in parts if part.partname.endswith("/numbering.xml"))
        self.lists: Element = next(found, None)
        self.counts: dict[Element, list[int | None]] = {}
        self.styles: dict[str | None, list[Element]] = {}

    def prefix(self, paragraph: Element) -> str:
        sources = [paragraph, *self._styles(paragraph)]
        heading = "\n## " if (paragraph.style or "").startswith(("Heading", "Title")) else ""
        list_id = next(filter(None, (_value(at, "pPr", "numPr", "numId") for at in sources)), "0")
        depth = int(next(filter(None, (_value(at, "pPr", "numPr", "ilvl") for at in sources)), 0))
        instance = _find(self.lists, "num", "numId", int(list_id))
        definition = _value(instance, "abstractNumId")
        levels = _find(self.lists, "abstractNum", "abstractNumId", definition)
        level = _find(levels, "lvl", "ilvl", depth)
        if level is None:
            return heading
        if _value(level, "numFmt") == "bullet":
            return "    " * depth + "- "

        # Lists with one definition share a count, unless one of them says where it starts.
        restart = _value(_find(instance, "lvlOverride", "ilvl", depth), "startOverride")
        counts = self.counts.setdefault(instance if restart else levels, [None] * LEVELS)
        count = counts[depth]
        count = int(restart or _value(level, "start") or 1) if count is None else count + 1
        counts[depth:] = [count] + [None] * (LEVELS - depth - 1)

        def shown(place: re.Match[str]) -> str:
            number = counts[int(place[1]) - 1] or 1
            decimal = (_value(level, "numFmt") or "decimal").startswith("decimal")
            return str(number) if decimal else chr(ord("a") + (number - 1) % 26)

        label = re.sub("%([1-9])", shown, _value(level, "lvlText") or "")
        return f"{'    ' * depth}{heading}{label} "

    def _styles(self, paragraph: Element) -> list[Element]:
        """Its style and those that it is based on, any of which may put it in a list."""
        if paragraph.style not in self.styles:
            style, chain = Paragraph(paragraph, self.document).style, list[Element]()
            while style is not None and style.element not in chain:
                chain.append(style.element)
                style = style.base_style
            self.styles[paragraph.style] = chain
        return self.styles[paragraph.style]
