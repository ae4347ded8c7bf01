"""Refusals that a person can read and a program can tell apart."""

from collections.abc import Mapping


class RefusalError(Exception):
    """A request that cannot be met. `detail` says what to change."""

    code = "invalid"
    status = 400

    def __init__(
        self,
        detail: str,
        *,
        code: str | None = None,
        field: str | None = None,
        extra: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(detail)
        self.detail = detail
        self.code = code or self.code
        self.field = field
        self.extra = dict(extra or {})


class CodeError(RefusalError):
    """Text that is not a puzzle code. The message names the wrong part."""

    code = "invalid_code"


class OptionError(RefusalError):
    """An option that a kind cannot use; `field` names it."""

    def __init__(self, field: str, detail: str) -> None:
        super().__init__(detail, field=field)


class GenerationError(RefusalError):
    """Valid options for which no puzzle was found within the work limit."""

    code = "cannot_generate"


class IllegalMoveError(RefusalError):
    code = "illegal_move"


class SignInRequiredError(RefusalError):
    code = "not_authenticated"
    status = 403


class ForbiddenError(RefusalError):
    code = "permission_denied"
    status = 403


class NotFoundError(RefusalError):
    code = "not_found"
    status = 404


class ConflictError(RefusalError):
    """A sound request that the present state of things does not allow."""

    code = "conflict"
    status = 409


class LimitError(RefusalError):
    code = "limit_reached"
    status = 429
