"""client.py HOST PORT CODE: takes a seat, plays its foremost pawn, and checks the dice."""
import hashlib
import json
import re
import secrets
import socket
import ssl
import sys
from typing import Any

SIGNS = "23456789BCDFGHJKMNPQRSTVWXYZ"
PARTIES = ["server", "red", "green", "yellow", "blue"]
CHAIN_LENGTH = 1024
Message = dict[str, Any]


def sha256(text: str, times: int = 1) -> str:
    for _ in range(times):
        text = hashlib.sha256(text.encode()).hexdigest()
    return text


def code_fits(code: str, fingerprint: str) -> bool:
    signs = re.sub(r"[\s_-]", "", code)
    known = "".join(sign for sign in signs if sign in SIGNS + SIGNS.lower())
    if not (10 <= len(signs) <= 14 and len(signs) - len(known) <= 1
            and re.search(r"\d", known) and re.search(r"\D", known)):
        return True  # a chosen code, which proves nothing
    number = int(sha256(f"{signs[:-5].upper()} {fingerprint}"), 16)
    return signs[-5:].upper() == "".join(SIGNS[number // 28**n % 28] for n in range(4, -1, -1))


def connect(host: str, port: str, code: str) -> ssl.SSLSocket:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE  # the code vouches for the certificate
    connection = context.wrap_socket(socket.create_connection((host, int(port))))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    fingerprint = hashlib.sha256(connection.getpeercert(binary_form=True) or b"").hexdigest()
    if not code_fits(code, fingerprint):
        sys.exit("wrong code, or not the host that made it")
    return connection


class Dice:
    """It never connects again, and so may keep in memory what it gave each link for."""

    def __init__(self) -> None:
        self.secrets: dict[int, str] = {}  # the last link of each chain of ours
        self.colours: list[str] = []
        self.count = 1  # of the dice in a roll
        self.people: set[str] = set()
        self.last: dict[str, tuple[int, str]] = {}  # each party's last draw and link
        self.numbers: list[int] = []
        self.standing: list[bool] = []  # whether each event that stands has used a draw
        self.given: int | None = None  # the draw of our link, until anything changes
        self.asked = -1
        self.is_fresh = False
        self.rolls = self.unproven = 0

    def commit(self, chain: int) -> str:
        self.secrets[chain] = secrets.token_hex(32)
        return sha256(self.secrets[chain], CHAIN_LENGTH)

    def link(self, draw: int) -> str:
        return sha256(self.secrets[draw // CHAIN_LENGTH], CHAIN_LENGTH - 1 - draw % CHAIN_LENGTH)

    def is_next(self, draw: int) -> bool:
        return draw == len(self.numbers) == sum(self.standing)

    def give(self, draw: int) -> str:
        if not self.is_next(draw) or draw <= self.asked:
            sys.exit("the server asked for a link out of turn")
        self.given = self.asked = draw
        return self.link(draw)

    def take_draw(self, draw: int, links: dict[str, str]) -> None:
        if not self.is_next(draw):
            sys.exit("a draw came out of turn")
        for party, link in links.items():
            last_draw, last_link = self.last[party]
            if sha256(link, draw - last_draw) != last_link:
                sys.exit("a link is not the one that was promised")
            self.last[party] = draw, link
        self.numbers.append(int(sha256("".join(links.get(each, "") for each in PARTIES)), 16))
        self.is_fresh = (self.given == draw and set(links) == self.people | {"server"}
                         and all(links.get(each) == self.link(draw) for each in self.colours))

    def take_event(self, event: Message, seats: list[str]) -> None:
        is_lot = event["type"] == "begin" and not self.standing
        if is_lot or "roll" in event:
            number = self.numbers[sum(self.standing)]
            has_two = self.count == 2 and event["type"] == "roll"
            roll = sorted([1 + number % 6, 1 + number // 6 % 6]) if has_two else 1 + number % 6
            due = seats[number % len(seats)] if is_lot else roll
            if event["colour" if is_lot else "roll"] != due:
                sys.exit(f"that should have been {due}")
            self.rolls += 1
            self.unproven += not self.is_fresh
        self.given, self.is_fresh = None, False
        if event["type"] == "undo":
            del self.standing[-event["events"]:]
        else:
            self.standing.append(is_lot or "roll" in event)


def main(host: str, port: str, code: str) -> None:
    connection = connect(host, port, code)

    def send(**message: object) -> None:
        connection.sendall(json.dumps(message).encode() + b"\n")

    send(type="join", protocol=2, code=code, token=secrets.token_hex(32), names=["Python"],
         turns=True)
    dice = Dice()
    seats: list[str] = []
    for line in connection.makefile(encoding="utf-8"):
        match message := json.loads(line):
            case {"type": "ping"}:
                send(type="pong")
            case {"type": "error", "text": text}:
                sys.exit(text)
            case {"type": "welcome", "rules": rules}:
                dice.count = rules.get("dice_count", 1)
            case {"type": "table", "yours": yours}:
                dice.colours = yours or dice.colours
            case {"type": "start", "seats": seated}:
                seats = [colour for colour in PARTIES if colour in seated]
                dice.people = {colour for colour in seats if seated[colour]["kind"] == "human"}
            case {"type": "holder", "colour": colour}:
                dice.people.add(colour)
            case {"type": "want_chain", "chain": chain}:
                send(type="commit", chain=chain, commitment=dice.commit(chain))
            case {"type": "want_link", "draw": draw}:
                send(type="link", draw=draw, link=dice.give(draw))
            case {"type": "chain", "of": party, "chain": chain, "commitment": commitment}:
                dice.last[party] = chain * CHAIN_LENGTH - 1, commitment
                dice.given = None
            case {"type": "draw", "draw": draw, "links": links}:
                dice.take_draw(draw, links)
            case {"type": "opening" | "begin" | "roll" | "move" | "pass" | "undo"}:
                dice.take_event(message, seats)
            case {"type": "turn", "colour": colour, "moves": moves}:
                send(type="move", colour=colour, **{"from": moves[-1]["from"]})
            case {"type": "turn", "colour": colour}:
                send(type="roll", colour=colour)
            case {"type": "end"}:
                print(f"{dice.rolls - dice.unproven} of {dice.rolls} rolls are proven")
                return
    sys.exit("the connection was lost")


if len(sys.argv) != 4:
    sys.exit(__doc__)
main(*sys.argv[1:])
