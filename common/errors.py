"""The errors a user is meant to read. Each carries the exit status of the command line."""


class HaywrightError(Exception):
    """Base of every error whose message is written for the user."""

    exit_status = 1


class InputError(HaywrightError):
    """A file, setting or argument is wrong. The message names the place and the cure."""

    exit_status = 2


class Stopped(HaywrightError):
    """The work stopped short, nothing is lost, and the same command resumes it."""

    exit_status = 3
