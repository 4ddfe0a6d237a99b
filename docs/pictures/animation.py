#!/usr/bin/python3
"""Draws captures of a terminal as a GIF. Each begins with a form feed and its microseconds."""
import argparse
import sys
from itertools import groupby

from PIL import Image

from screenshot import DARK, draw, parse

LAST_FRAME_MS = 1500


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture")
    parser.add_argument("columns", type=int)
    arguments = parser.parse_args()
    captures = [each.split("\n", 1) for each in sys.stdin.buffer.read().decode().split("\f")[1:]]
    changes = [next(alike) for _, alike in groupby(captures, key=lambda capture: capture[1])]
    times = [int(time) // 1000 for time, _ in changes]
    frames = [draw(parse(screen), arguments.columns, *DARK) for _, screen in changes]

    # With one palette for all frames, the file holds only what changes between them.
    width, height = frames[0].size
    sample = Image.new("RGB", (width, height * len(frames[::8])))
    for row, frame in enumerate(frames[::8]):
        sample.paste(frame, (0, row * height))
    palette = sample.quantize(method=Image.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.NONE) for frame in frames)
    durations = [after - before for before, after in zip(times, times[1:])] + [LAST_FRAME_MS]
    first.save(arguments.picture, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
