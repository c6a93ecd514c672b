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
    """Lets pass two refusals of a well-formed request, which OpenAPI can't foretell."""
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 400:
        return True
    # A name is measured after Unicode normalisation, which no schema can do.
    if response.json()["code"] == "invalid_name":
        return False
    # OpenAPI can't say that one query parameter excludes another.
    query = case.query or {}
    return not ("around" in query and ("offset" in query or query.get("friends") in (True, "true")))
