"""What a child may use. Times are CPU seconds, so that a busy machine changes no mark."""

MEGABYTE = 2**20

MEMORY = 128 * MEGABYTE  # on top of the interpreter's own
RESIDENT_MEMORY = 2 * MEMORY  # as seen from outside, with the interpreter's own
REPLY = 2 * MEGABYTE  # for one batch
WRITTEN_FILE = MEGABYTE

CALL_SECONDS = 0.05
CALL_SECONDS_PER_CELL = 0.004
TOP_LEVEL_SECONDS = 0.4  # for each statement
PATIENCE_SECONDS = 0.5  # on top of those, until something in the job has had to be stopped
HURRIED_SECONDS = 0.1  # for all the calls of a batch that follow an endless one
GRACE_SECONDS = 0.05  # between interrupting a call and killing its process
BATCH_SECONDS = 10  # kept from outside, in case the child has switched its own timers off

MYPY_MEMORY = 384 * MEGABYTE
MYPY_SECONDS = 5
MYPY_FIRST_SECONDS = 60  # to fill its cache
