"""client.py HOST PORT CODE: takes a seat, plays its foremost pawn, and checks the dice."""
import hashlib
import json
import secrets
import socket
import sys
from typing import Any

COLOURS = ["red", "green", "yellow", "blue"]


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def check_dice(key: str, events: list[dict[str, Any]]) -> int:
    standing: list[str] = []
    rolls = 0
    for event in events:
        kind = event["type"]
        if kind in ("opening", "roll"):
            due = 1 + int(sha256(f"{key} {kind} {standing.count(kind)}"), 16) % 6
            if event["roll"] != due:
                sys.exit(f"a roll should have been {due}")
            rolls += 1
        if kind == "undo":
            del standing[-event["events"]:]
        elif kind in ("opening", "begin", "roll", "move", "pass"):
            standing.append(kind)
    return rolls


def main(host: str, port: str, code: str) -> None:
    stream = socket.create_connection((host, int(port))).makefile("rw", encoding="utf-8")

    def send(**message: object) -> None:
        print(json.dumps(message), file=stream, flush=True)

    send(type="join", protocol=1, code=code, token=secrets.token_hex(32), names=["Python"],
         turns=True)
    contribution = secrets.token_hex(32)
    seen: list[dict[str, Any]] = []
    for line in stream:
        message = json.loads(line)
        seen.append(message)
        match message:
            case {"type": "ping"}:
                send(type="pong")
            case {"type": "error", "text": text}:
                sys.exit(text)
            case {"type": "welcome", "commitment": commitment}:
                send(type="contribute", value=contribution)
            case {"type": "start", "contributions": given, "seats": seats}:
                people = {colour for colour, seat in seats.items() if seat["kind"] == "human"}
                if contribution not in given.values() or set(given) != people:
                    sys.exit("the contributions are not those of the people at the table")
            case {"type": "turn", "colour": colour, "moves": moves}:
                send(type="move", colour=colour, **{"from": moves[-1]["from"]})
            case {"type": "turn", "colour": colour}:
                send(type="roll", colour=colour)
            case {"type": "reveal", "secret": secret}:
                if sha256(secret) != commitment:
                    sys.exit("that is not the secret that was promised")
                key = sha256(secret + "".join(given.get(colour, "") for colour in COLOURS))
                print(f"{check_dice(key, seen)} rolls were fair")
                return
    sys.exit("the connection was lost")


main(*sys.argv[1:])
