"""Loaded by schemathesis, which http_api.py runs in a folder of its own."""

from pathlib import Path
from typing import Any

import schemathesis
from schemathesis import Case, HookContext, Response
from schemathesis.core.failures import Failure
from schemathesis.openapi.checks import RejectedPositiveData


@schemathesis.hook
def after_call(context: HookContext, case: Case[Any], response: Response) -> None:
    """Notes the operations that gave something other than a refusal."""
    if 200 <= response.status_code < 300:
        with Path("succeeded").open("a") as notes:
            print(case.operation.label, file=notes)


@schemathesis.hook
def filter_failure(
    context: HookContext, failure: Failure, case: Case[Any], response: Response
) -> bool:
    """Lets pass the refusals of a well-formed request, which OpenAPI can't foretell."""
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 400:
        return True
    # No schema can measure a name after Unicode normalisation, check a signature, solve a puzzle,
    # or tell the time.
    unforeseeable = ("invalid_name", "invalid_assertion", "invalid_puzzle", "invalid_settings")
    if response.json()["code"] in unforeseeable:
        return False
    # OpenAPI can't say that one query parameter excludes another.
    query = case.query or {}
    narrowings = len({"around", "group"} & query.keys()) + (query.get("friends") in (True, "true"))
    return narrowings < 2 and not {"around", "offset"} <= query.keys()
