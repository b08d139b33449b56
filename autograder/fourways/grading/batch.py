"""A download into a RESULTS folder. Stopped at any point, it can simply be run again."""

import gc
import secrets
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import click
import msgspec

from fourways.cases import draw_suite
from fourways.errors import GraderFault, UserError
from fourways.files import from_disk
from fourways.grading.jobs import Earlier, Job, plan
from fourways.grading.pool import Died, run_tasks
from fourways.grading.worker import grading, unjudged, with_fault
from fourways.intake import Download, Unassigned, read_download
from fourways.pages.environment import environment
from fourways.results.database import read_setting, write_setting
from fourways.results.folder import Results, claim_folder, read_term
from fourways.results.publish import publish, totals_of
from fourways.results.record import to_json
from fourways.results.row import Row
from fourways.term import load_term
from fourways.term.model import Term
from pathcheck.render.text import printable

Marks = dict[str, float | None]


class Outcome(NamedTuple):
    term: Term
    download: Download
    rows: list[Row]  # everyone in RESULTS
    before: Marks  # of those who were there already
    from_kept: int  # how many were graded again from their kept files
    outdated: list[str]


def grade_class(
    submissions: Path, out: Path, term: Term | None, roster: Path | None, workers: int, trust: bool
) -> Outcome:
    """With no `term`, the one that `out` was last graded under, or else the default."""
    from_kept = submissions.resolve() == (out / "submissions").resolve()
    if not from_kept:
        _check_apart(submissions, out)
    elif roster:
        raise UserError("--roster needs the download. Give that in place of the kept files.")
    with claim_folder(out):
        stored = read_term(out)
        results = Results(out, _settled(term, stored))
        earlier = _earlier(Results(out, stored or results.term))
        if from_kept:
            download = Download("the files kept from earlier gradings", (), _strays(results))
            jobs, outdated = [Job(student) for student in earlier], list[str]()
        else:
            known = [before.student for before in earlier.values()]
            download = read_download(submissions, results.term, roster, known)
            jobs, outdated = plan(download.handins, earlier, results.stamp)

        name = "the kept files" if from_kept else printable(submissions.resolve().name)
        before = _begin(results, earlier, name, download)
        rows = publish(results, _run(results, jobs, workers, trust))
        with results.database() as database:
            write_setting(database, "unfinished", None)
    regraded = sum(job.handin is None for job in jobs)
    return Outcome(results.term, download, rows, before, regraded, outdated)


def _check_apart(submissions: Path, out: Path) -> None:
    if out.resolve().is_relative_to(submissions.resolve()):
        raise UserError(
            f"--out is inside {submissions}, so the results would be taken for a submission. "
            "Give --out a folder beside it."
        )


def _settled(given: Term | None, stored: Term | None) -> Term:
    """The term with a seed, and exactly as it will read back from the database."""
    term = given or stored or load_term(None)
    if term.seed is None:
        term = replace(term, seed=stored.seed if stored else secrets.randbits(63))
    return msgspec.json.decode(to_json(term), type=Term)


def _earlier(results: Results) -> dict[str, Earlier]:
    with results.database() as database:
        return {
            record.student.id: Earlier(
                record.student,
                record.delivery,
                record.term,
                failed=record.fault is not None,
                score=totals_of(record, database, results.term).score,
            )
            for record in results.records()
        }


def _strays(results: Results) -> tuple[Unassigned, ...]:
    """Folders that someone has put among the kept files."""
    kept = results.path.glob("submissions/[!.]*")
    folders = {from_disk(path.name) for path in kept if path.is_dir()}
    reason = "it was not graded into this folder; grade it from somewhere else"
    return tuple(Unassigned(name, reason) for name in sorted(folders - {*results.students()}))


def _begin(results: Results, earlier: dict[str, Earlier], name: str, download: Download) -> Marks:
    """Store the term, and return the marks as the last finished grading left them."""
    unassigned = results.unassigned() | {name: list(download.unassigned)}
    marks = {student: graded.score for student, graded in earlier.items()}
    with results.database() as database:
        before = read_setting(database, "unfinished") or to_json(marks)
        write_setting(database, "unfinished", before)
        write_setting(database, "term", to_json(results.term))
        write_setting(database, "unassigned", to_json({k: v for k, v in unassigned.items() if v}))
    return msgspec.json.decode(before, type=Marks)


def _run(results: Results, jobs: list[Job], workers: int, trust: bool) -> list[Row]:
    start = partial(grading, results, draw_suite(results.term, "hidden"), trust)
    # Done before the fork, so that workers share the compiled page and never copy old objects.
    environment().get_template("feedback.html")
    gc.freeze()
    bar = click.progressbar(
        length=len(jobs),
        label="Grading",
        show_pos=True,
        fill_char="=",
        empty_char=" ",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    )
    rows = []
    with bar, closing(run_tasks(start, jobs, workers)) as answers:
        for answer in answers:
            bar.update(1)
            if isinstance(answer, Died):
                fault = GraderFault("The process that was grading it died, twice.")
                results.save(with_fault(unjudged(results, answer.task), fault))
            else:
                rows.append(answer)
    return rows
