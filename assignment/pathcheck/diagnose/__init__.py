"""Names the cause of lost points from behaviour alone, never from source text."""

from pathcheck.judge.function import Judged
from pathcheck.judge.values import show
from pathcheck.judge.verdict import Verdict
from pathcheck.parts import Task
from pathcheck.result import Diagnosis


def diagnose(task: Task, judged: Judged, verdict: Verdict, whole: bool) -> tuple[Diagnosis, ...]:
    call = next((call for call in judged.calls if call.flaws), None)
    if verdict.passes or call is None:
        return ()
    case, failure = call.world.case, call.trace.failure
    return (
        Diagnosis(
            "wrong_result",
            failure.message if failure else f"These checks fail here: {', '.join(call.flaws)}.",
            "Trace this case by hand.",
            task.section,
            tuple(call.flaws),
            call.number,
            case.map,
            case.start,
            None if task.role == "neighbors" else case.goal,
            case.moves,
            None if failure else show(call.value),
            failure.frames if failure else (),
        ),
    )
