"""Runs a job in contained children, replacing each one that dies."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

from fourways.sandbox.child import Child, Died
from fourways.sandbox.guards import confining_server, failure_to_start, refusal
from fourways.sandbox.inside import limits
from fourways.sandbox.replies import read_problems, read_traces
from pathcheck.parts import PARTS
from pathcheck.watch.trace import Batch, Failure, Job, Problem, Trace, Watched


class Sandbox:
    """`run` is a `Runner`. With `trust`, it goes on without the guards that fail here."""

    def __init__(self, trust: bool = False) -> None:
        self._trust = trust
        self._fatal_load: tuple[object, Problem] | None = None
        self._server = confining_server("watching", trust)

    def close(self) -> None:
        self._server.close()

    def run(self, job: Job) -> Watched:
        problems: tuple[Problem, ...] = ()
        traces: list[tuple[Trace, ...]] = []
        patient = True
        while True:
            # A submission is run again with stand-ins. Its top level need not kill a child twice.
            skipped = self._skipped_top_level(job)
            rest = job._replace(
                batches=job.batches[len(traces) :],
                definitions_only=job.definitions_only or bool(skipped),
            )
            loaded = False
            try:
                with self._child(rest, patient) as child:
                    problems, loaded = read_problems(child.reply()), True
                    for batch in rest.batches:
                        traces.append(read_traces(child.reply(), batch.cases))
                        if _ran_out_of_memory(traces[-1]):
                            break  # it may still hold that memory, so the rest gets a new child
            except Died as death:
                patient = False
                if not loaded and not rest.definitions_only:
                    self._fatal_load = (job.part, job.code), _top_level_problem(job, death)
                    continue
                lost = [job.batches[len(traces)]] if loaded else rest.batches
                traces += [_lost(batch, death) for batch in lost]
            if len(traces) == len(job.batches):
                return Watched(skipped + problems, tuple(traces))

    @contextmanager
    def _child(self, job: Job, patient: bool) -> Iterator[Child]:
        """A child that has given up its rights and is about to start on the job."""
        request, started = (job, patient), False
        try:
            with self._server.child(request, limits.BATCH_SECONDS, limits.RESIDENT_MEMORY) as child:
                failed_guards, started = msgspec.json.decode(child.reply()), True
                if failed_guards and not self._trust:
                    raise refusal(failed_guards)
                yield child
        except Died as death:
            if not started:
                raise failure_to_start(death) from None
            raise

    def _skipped_top_level(self, job: Job) -> tuple[Problem, ...]:
        if self._fatal_load and self._fatal_load[0] == (job.part, job.code):
            return (self._fatal_load[1],)
        return ()


def _ran_out_of_memory(traces: tuple[Trace, ...]) -> bool:
    return any(trace.failure and trace.failure.error == "MemoryError" for trace in traces)


def _top_level_problem(job: Job, death: Died) -> Problem:
    message = (
        f"Importing the file failed, because {death}. So only its definitions were loaded. "
        'Fix the code outside your functions, or move it under `if __name__ == "__main__":`.'
    )
    return Problem("top_level_code", message, PARTS[job.part].file)


def _lost(batch: Batch, death: Died) -> tuple[Trace, ...]:
    return (Trace(failure=Failure("died", "", str(death))),) * len(batch.cases)
