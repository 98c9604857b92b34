"""JUnit XML, in the part of the Jenkins schema that GitLab reads too.

CI tools show `skipped` as green, so no gate is ever skipped: a failed one is a `failure`, and an
inconclusive one an `error`. That holds for `warn` gates as well, which only the exit code ignores.
"""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from moralaudit.gates import Verdict
from moralaudit.plaintext import one_line
from moralaudit.report.ci.ruling import MARK, MEANINGS, Fact, Line, Ruling

_TAGS = {Verdict.FAIL: "failure", Verdict.INCONCLUSIVE: "error"}


def render_junit(ruling: Ruling) -> str:
    """A test case for each gate in each stratum."""
    facts = [("Name", ruling.name), ("Verdict", ruling.verdict.upper()), *ruling.facts]
    # GitLab shows neither properties nor a suite's name, so each case repeats what qualifies it.
    grounds = [f"{label}: {value}" for label, value in facts]
    cases, seen = [], Counter[str]()
    for line in ruling.lines:
        name = _text(f"gate {line.number}: {line.metric} [{line.stratum}]")
        seen[name] += 1
        # GitLab drops a case whose name it has seen, and that one might be the failure.
        name += f" ({seen[name]})" if seen[name] > 1 else ""
        cases.append(_gate_case(ruling.kind, name, line, grounds))
    if ruling.verdict == Verdict.UNGATED:
        message = f"UNGATED: {MEANINGS[Verdict.UNGATED]}"
        cases.append(_case(ruling.kind, "verdict", "skipped", "ungated", [message, *grounds]))
    return _document(ruling.kind, cases, facts, ruling.notes)


def render_junit_error(command: str, state: str, message: str) -> str:
    """A file with one test case in error, for a command that came to no verdict."""
    case = _case(command, "verdict", "error", state, [f"{state.upper()}: {message}"])
    return _document(command, [case], [], [])


def _gate_case(kind: str, name: str, line: Line, grounds: Sequence[str]) -> Element:
    message = (
        f"{line.verdict.upper()}: {line.figure} on {line.items} items, limit {line.limit}. "
        f"{line.reason}{'' if line.blocks else ' This gate only warns.'}"
    )
    name = name if line.blocks else f"{name} (warn)"
    return _case(kind, name, _TAGS.get(line.verdict), line.verdict, [message, *grounds])


def _case(kind: str, name: str, tag: str | None, type_: str, said: Sequence[str]) -> Element:
    case = Element("testcase", classname=f"moralaudit.{kind}", name=name, time="0")
    about = {"type": str(type_), "message": _text(said[0])} if tag else {}
    SubElement(case, tag or "system-out", about).text = "\n".join(map(_text, said))
    return case


def _document(
    kind: str, cases: Sequence[Element], facts: Sequence[Fact], notes: Sequence[str]
) -> str:
    tags = Counter(case[0].tag for case in cases)
    counts = {
        "tests": str(len(cases)),
        "failures": str(tags["failure"]),
        "errors": str(tags["error"]),
    }
    root = Element("testsuites", {"name": "moralaudit"} | counts)
    named = {"name": f"moralaudit {kind}", **counts, "skipped": str(tags["skipped"]), "time": "0"}
    suite = SubElement(root, "testsuite", named)
    if facts:
        properties = SubElement(suite, "properties")
        for label, value in facts:
            SubElement(properties, "property", name=label, value=_text(value))
    suite.extend(cases)
    if notes:
        SubElement(suite, "system-out").text = "\n".join(map(_text, notes))
    indent(root)
    body = tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{MARK}\n{body}\n'


def _text(text: str) -> str:
    # Jenkins and GitLab take [[ATTACHMENT|path]] as an order to publish that file.
    return one_line(text).replace("[[ATTACHMENT", "[[ ATTACHMENT")
