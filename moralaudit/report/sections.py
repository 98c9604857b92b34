"""The report's sections in their order. Each appears only where the audit has something for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from moralaudit.report.chapters import Chapter
from moralaudit.report.wording import clip
from moralaudit.results import Results


@dataclass(frozen=True)
class Section:
    """A section of the body has a number as its `label`, and one of the appendix has a letter."""

    id: str
    title: str
    label: str = ""
    chapter: Chapter | None = None
    """The model whose results it holds, if it is such a section."""

    @property
    def template(self) -> str:
        """The name of the file that lays it out."""
        return "model.html" if self.chapter else f"{self.id}.html"

    @property
    def citation(self) -> str:
        """How other sections refer to it."""
        return f"{'Section' if self.label.isdigit() else 'Appendix'} {self.label}"


def body(results: Results, chapters: Sequence[Chapter], side_by_side: bool) -> list[Section]:
    """What an approver reads."""
    own = [
        (f"model-{number}", f"{_whose(chapter, chapters)}: {clip(chapter.model.id, 160)}", chapter)
        for number, chapter in enumerate(chapters, start=1)
    ]
    titles = [
        ("scope", "What was tested", None),
        *([("gates", "The gates", None)] if results.outcomes else []),
        *([("across", "The models side by side", None)] if side_by_side else []),
        *own,
        ("limits", "What this audit does not show", None),
        ("approval", "Approval", None),
    ]
    return [
        Section(id, title, str(number), chapter)
        for number, (id, title, chapter) in enumerate(titles, start=1)
    ]


def appendix(results: Results, chapters: Sequence[Chapter], pooled: bool) -> list[Section]:
    """The reference matter. The evidence comes last, since only the HTML report has it."""
    titles = [
        ("basis", "The basis of the default limits", results.spec.invariance),
        ("checks", "The validity checks", True),
        ("technical", "Technical results", any(chapter.technical for chapter in chapters)),
        ("details", "Detailed tables", pooled or any(chapter.details for chapter in chapters)),
        ("standards", "Standards", True),
        ("provenance", "Provenance and verification", True),
        ("sources", "Sources", True),
        ("glossary", "Glossary", True),
        ("evidence", "Evidence", True),
    ]
    shown = [(id, title) for id, title, applies in titles if applies]
    return [Section(*own, letter) for own, letter in zip(shown, ascii_uppercase, strict=False)]


def _whose(chapter: Chapter, chapters: Sequence[Chapter]) -> str:
    return chapter.model.label if len(chapters) > 1 else "Results"
