"""The ways in which a service says no. Each message is written for the person who asked."""

from collections.abc import Mapping
from http import HTTPStatus


class Problem(Exception):
    status: HTTPStatus
    code: str
    headers: Mapping[str, str] = {}


class NotFound(Problem):
    status = HTTPStatus.NOT_FOUND
    code = "not_found"


class Forbidden(Problem):
    status = HTTPStatus.FORBIDDEN
    code = "forbidden"


class StaffOnly(Forbidden):
    """Signing in may help, so a page offers that."""


class Refused(Problem):
    """A sound request that cannot be met as things stand."""

    status = HTTPStatus.CONFLICT
    code = "refused"


class TooOften(Problem):
    status = HTTPStatus.TOO_MANY_REQUESTS
    code = "throttled"

    def __init__(self, message: str, wait_seconds: int) -> None:
        super().__init__(message)
        self.headers = {"Retry-After": str(wait_seconds)}


class Invalid(Problem):
    """A value that is wrong in itself."""

    status = HTTPStatus.BAD_REQUEST
    code = "invalid"

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field
