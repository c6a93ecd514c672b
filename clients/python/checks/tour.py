"""One honest use of each route that random requests can't reach, held to the OpenAPI document."""

import base64
import hmac
import json
import time

import schemathesis
from websockets.sync.client import ClientConnection

from checks.play import expect, play, send, solution
from checks.server import ROOT, Server
from decant_client import Message

ISSUER = "https://example.org"
SECRET = "thirty-two bytes of secret, or more"


def assertion(sub: str) -> str:
    def encode(data: bytes) -> str:
        return base64.urlsafe_b64encode(data).decode().rstrip("=")

    claims = {"iss": ISSUER, "aud": "decant", "sub": sub, "exp": int(time.time()) + 600}
    text = ".".join(encode(json.dumps(part).encode()) for part in ({"alg": "HS256"}, claims))
    return f"{text}.{encode(hmac.digest(SECRET.encode(), text.encode(), 'sha256'))}"


class Caller:
    """Calls routes by their ids, and notes each in the server's folder as having succeeded."""

    def __init__(self, server: Server, token: str) -> None:
        self.server = server
        self.headers = {"Authorization": f"Bearer {token}"}
        self.schema = schemathesis.openapi.from_path(ROOT / "protocol/openapi.json")

    def __call__(self, name: str, body: Message | None = None, **path: str) -> Message:
        operation = self.schema.find_operation_by_id(name)
        given: Message = {} if body is None else {"body": body, "media_type": "application/json"}
        case = operation.Case(path_parameters=path, **given)
        response = case.call(f"http://{self.server.address}/api/v1", headers=self.headers)
        if not 200 <= response.status_code < 300:
            raise RuntimeError(f"{name} got {response.text}")
        operation.validate_response(response)
        with (self.server.folder / "succeeded").open("a") as notes:
            print(operation.label, file=notes)
        answer: Message = response.json() if response.text.startswith("{") else {}
        return answer


def tour_accounts(call: Caller) -> None:
    call("signIn", {"assertion": assertion("someone")})
    call("claimTransfer", call("makeRecoveryCode"))
    call("signOut", id=call("listDevices")["items"][-1]["id"])


def tour_group(call: Caller, member: Caller, member_id: str) -> str:
    """Returns a group's id."""
    call("deleteGroup", id=call("createGroup", {"name": "Spare"})["id"])
    group = call("createGroup", {"name": "Club"})["id"]
    member("joinGroup", {"code": call("replaceGroupCode", id=group)["code"]})
    call("changeGroup", {"made_up_names": True}, id=group)
    call("setRole", {"role": "moderator"}, id=group, player=member_id)
    pupil = call("makePupils", {"names": ["Pupil"]}, id=group)["items"][0]["id"]
    for name in ("replaceCard", "removeMember", "readmitMember"):
        call(name, id=group, player=pupil)
    call("beginSeason", id=group)
    return str(group)


def tour_event(call: Caller, sockets: list[ClientConnection], other: str, group: str) -> str:
    """Holds an event for the group, and returns its id."""
    stages = [{"format": "series", "races": 1}, {"format": "knockout"}]
    wish = {"name": "Cup", "stages": stages, "break_ms": 600_000, "settings": {"group": group}}
    made = call("createEvent", wish)
    event, first = made["id"], {"stage": 0, "round": 0}
    call("findEvent", {"code": made["code"]})
    for socket in sockets:
        send(socket, type="join_event", code=made["code"])
        expect(socket, type="event")
    call("addOrganiser", {"id": other}, id=event)
    call("removeOrganiser", id=event, player=other)
    call("renameEntrant", {"name": "Other"}, id=event, player=other)
    call("startEvent", id=event)
    play(sockets, type="ping")
    call("endRound", first, id=event)
    call("voidRound", first, id=event)
    for name in ("removeEntrant", "readmitEntrant"):
        call(name, id=event, player=other)
    for name in ("pauseEvent", "resumeEvent", "endEvent"):
        call(name, id=event)
    expect(sockets[0], type="event", phase="finished")
    for name in ("getEvent", "getEventRecord", "getStandingsCsv"):
        call(name, id=event)
    for name in ("Table", "TableCsv", "Progress", "ProgressCsv", ""):
        call(f"getGroup{name}", id=group)
    call("listGroupEvents", id=group)
    return str(event)


def tour_library(call: Caller, creator: Caller, socket: ClientConnection) -> str:
    """Returns the id of another's puzzle, which the caller has solved."""

    def publish(author: Caller, tubes: list[list[int]]) -> str:
        puzzle = {"capacity": 3, "tubes": [*tubes, [], []]}
        call("checkPuzzle", {"puzzle": puzzle})
        moves = [[pour["from"], pour["to"]] for pour in solution(puzzle)]
        made = author("publishPuzzle", {"title": "Stripes", "puzzle": puzzle, "moves": moves})
        return str(made["id"])

    own = publish(call, [[0, 1, 0], [1, 0, 1]])
    call("changePuzzle", {"visibility": "unlisted"}, id=own)
    call("deletePuzzle", id=own)
    other = publish(creator, [[0, 1, 2], [1, 2, 0], [2, 0, 1]])
    call("giveUpRankingOnPuzzle", {"confirm": True}, id=other)
    play([socket], type="start_puzzle", id=other)
    call("voteOnPuzzle", {"up": True}, id=other)
    call("reportPuzzle", {"reason": "Too easy"}, id=other)
    for name in ("getPuzzle", "getPuzzleLeaderboard"):
        call(name, id=other)
    return other
