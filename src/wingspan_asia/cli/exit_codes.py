"""The exit codes of the commands. docs/commands.md says when each is given."""

OK = 0
FAILED = 1
BAD_INPUT = 2
INTERNAL_ERROR = 70  # as sysexits.h numbers it
INTERRUPTED = 130
