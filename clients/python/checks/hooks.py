"""Loaded by schemathesis, which http_api.py runs in a folder of its own."""

from pathlib import Path
from typing import Any

import schemathesis
from schemathesis import Case, HookContext, Response
from schemathesis.core.failures import AcceptedNegativeData, Failure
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
    is_draft = case.operation.label == "POST /puzzles/check"
    # This route's job is to say what is wrong with a puzzle, so it answers a malformed one.
    if is_draft and isinstance(failure, AcceptedNegativeData):
        return response.json()["fault"] is None
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 400:
        return True
    # No schema can measure a name after Unicode normalisation, check a signature, solve a puzzle,
    # or tell the time.
    unforeseeable = ("invalid_name", "invalid_assertion", "invalid_puzzle", "invalid_settings")
    if response.json()["code"] in unforeseeable:
        return False
    query, body = case.query or {}, case.body if isinstance(case.body, dict) else {}
    # Only a list knows its cursors.
    if "after" in query:
        return "`after`" not in response.json()["message"]
    # Fields that go together are described in words, since generators make poor types of `oneOf`.
    if is_draft and (body.get("puzzle") is None) == (body.get("text") is None):
        return False
    if body.get("visibility") and (body["visibility"] == "group") == (body.get("group") is None):
        return False
    # OpenAPI can't say that one query parameter excludes another.
    narrowings = len({"around", "group"} & query.keys()) + (query.get("friends") in (True, "true"))
    return narrowings < 2 and not {"around", "offset"} <= query.keys()
