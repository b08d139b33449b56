"""What a child may use. Times are CPU seconds, so that a busy machine changes no mark."""

MEGABYTE = 2**20

MEMORY = 128 * MEGABYTE  # on top of the interpreter's own
REPLY = 2 * MEGABYTE  # for one batch
WRITTEN_FILE = MEGABYTE

CALL_SECONDS = 0.05
CALL_SECONDS_PER_CELL = 0.004
TOP_LEVEL_SECONDS = 0.4  # for each statement
HURRIED_SECONDS = 0.02  # for each call that follows an endless one
GRACE_SECONDS = 0.1  # between interrupting a call and killing its process
BATCH_SECONDS = 10  # kept from outside, in case the child has switched its own timers off

MYPY_MEMORY = 384 * MEGABYTE
MYPY_SECONDS = 5
MYPY_FIRST_SECONDS = 60  # to fill its cache
