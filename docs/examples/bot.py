import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "choose":
        # Capture, or else come out, or else move the foremost pawn.
        best = max(message["moves"], key=lambda move: (
            len(move["captures"]), move["from"] == 0, move["from"]))
        answer = {"from": best["from"], "step": best["step"]}
        print(json.dumps(answer), flush=True)
