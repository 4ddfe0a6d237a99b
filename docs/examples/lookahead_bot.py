"""A bot that looks one roll ahead, under any rules. Its argument is the path of ludo."""
import itertools
import json
import subprocess
import sys
from typing import Any

COLOURS = ["red", "green", "yellow", "blue"]
ludo = subprocess.Popen([sys.argv[1] if len(sys.argv) > 1 else "ludo", "moves"],
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
rules: dict[str, Any] = {}
side: list[str] = []


def fields_of(position: str) -> dict[str, str]:
    return dict(field.split("=") for field in position.split())


def lead(position: str) -> float:
    """How far our side is ahead. Coming out counts, and a square more the further on it is."""
    fields = fields_of(position)
    sums = {colour: sum(20 + pawn + pawn * pawn / 40 for pawn in
                        map(int, fields[colour].split(",")) if pawn != 0)
            for colour in COLOURS if colour in fields}
    others = len(sums) - len(side)
    return sum(way / len(side) if colour in side else -way / others for colour, way in sums.items())


def played(roll: str, position: str) -> str:
    """The position once the colour on turn has played that roll greedily, and any steps left."""
    assert ludo.stdout is not None
    print(roll, position, file=ludo.stdin)
    answer = json.loads(ludo.stdout.readline())
    best = max if fields_of(position)["turn"] in side else min
    return settled(best([move["next"] for move in answer["moves"]] or [answer["pass"]], key=lead))


def settled(position: str) -> str:
    return played("-", position) if "steps" in fields_of(position) else position


def worth(position: str) -> float:
    """Our lead after the next roll, on average."""
    if "turn" not in fields_of(position):
        return float("inf")  # our move has won
    throws = list(itertools.product("123456", repeat=rules.get("dice_count", 1)))
    return sum(lead(played(",".join(throw), position)) for throw in throws) / len(throws)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        rules, seat = message["rules"], COLOURS.index(message["colour"])
        side = COLOURS[seat % 2::2] if rules["teams"] else [COLOURS[seat]]
        print(json.dumps(rules), file=ludo.stdin)  # or ludo moves would answer for classic
    elif message["type"] == "choose":
        chosen = max(message["moves"], key=lambda move: worth(settled(move["next"])))
        print(json.dumps({"from": chosen["from"], "step": chosen["step"]}), flush=True)
