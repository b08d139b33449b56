"""One student, from their files to their page. This runs in a worker process."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache

from fourways.errors import GraderFault
from fourways.files import read_folder, write_folder
from fourways.grader import Grader
from fourways.grading.jobs import Job
from fourways.intake import Handin, code_of, open_handin
from fourways.results.folder import Results
from fourways.results.publish import publish_student
from fourways.results.record import Record, file_hashes
from fourways.results.row import Row
from fourways.written import read_written
from pathcheck.suite import Suite

Files = dict[str, bytes]

EDITED = "Staff have edited the kept files since they were handed in."


@contextmanager
def grading(results: Results, suite: Suite, trust: bool) -> Iterator[Callable[[Job], Row]]:
    term = results.term

    @cache
    def grader() -> Grader:
        """Started on first use, so that a failure to start is reported like any other fault."""
        return cleanup.enter_context(Grader(term, suite, trust))

    def grade(job: Job) -> Row:
        record = unjudged(results, job)
        files: Files | None = None
        try:
            if job.handin:
                record, files = _open(results, job, job.handin, record)
            else:
                record, files = _reopen(results, record)
            if record.delivery and not record.refusal:
                assessment = grader().assess(code_of(files))
                record = replace(record, assessment=assessment, written=read_written(files, term))
        except Exception as error:  # whatever it is, the rest of the class is still graded
            record = with_fault(record, error)
        kept = results.kept_path(job.student)
        if job.handin and files is not None and files != read_folder(kept):
            write_folder(kept, files)
        with results.database() as database:
            return publish_student(results, database, results.save(record), afresh=True)

    with ExitStack() as cleanup:
        yield grade


def unjudged(results: Results, job: Job) -> Record:
    """All that is known of the job's work before it is opened."""
    if job.handin:
        return Record(job.handin.student, job.handin.delivery, results.stamp)
    return replace(results.record(job.student), term=results.stamp, assessment=None, written=None)


def with_fault(record: Record, error: Exception) -> Record:
    cause = error.message if isinstance(error, GraderFault) else repr(error)
    fault = f"The grader failed, which is our fault and not a zero: {cause[:300]}"
    return replace(record, fault=fault)


def _open(results: Results, job: Job, handin: Handin, record: Record) -> tuple[Record, Files]:
    submission = open_handin(handin, results.term)
    record = replace(
        record,
        files=file_hashes(submission.files),
        notes=submission.notes,
        flags=submission.flags,
        refusal=submission.refusal,
    )
    # The same files, from a source that says nothing of time, were still handed in when they were.
    delivery = handin.delivery
    if job.known and record.files and delivery and not delivery.time and delivery.late is None:
        earlier = results.record(job.student)
        if earlier.files == record.files:
            record = replace(record, delivery=earlier.delivery)
    return record, submission.files


def _reopen(results: Results, record: Record) -> tuple[Record, Files]:
    files = results.kept_files(record)
    if record.files.keys() - files.keys() or (record.fault and record.delivery and not files):
        raise GraderFault("Its kept files are missing. Grade the download that holds them again.")
    hashes = file_hashes(files)
    if hashes != record.files and EDITED not in record.notes:
        record = replace(record, notes=(*record.notes, EDITED))
    return replace(record, files=hashes, fault=None), files
