#!/usr/bin/python3
"""Draws what `tmux capture-pane -e -p -N` prints as a PNG."""
import argparse
import re
import sys
import unicodedata
from dataclasses import dataclass, replace
from typing import Any

from PIL import Image, ImageDraw, ImageFont

Rgb = tuple[int, int, int]
WIDTH, HEIGHT = 10, 20
# Ink and paper.
DARK = (220, 220, 220), (18, 18, 18)
LIGHT = (20, 20, 20), (255, 255, 255)
FONTS = {
    bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' if bold else ''}.ttf", 16)
    for bold in (False, True)
}
BASIC = (
    "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 "
    "7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff"
).split()
# The left, top, width and height of each half block, so that they tile without gaps.
BLOCKS = {
    "▀": (0, 0, WIDTH, HEIGHT // 2),
    "▄": (0, HEIGHT // 2, WIDTH, HEIGHT // 2),
    "▌": (0, 0, WIDTH // 2, HEIGHT),
    "▐": (WIDTH // 2, 0, WIDTH // 2, HEIGHT),
}
# What the terminal's line-drawing character set shows for these letters.
LINE_DRAWING = dict(zip("`afgjklmnqtuvwx~0", "◆▒°±┘┐┌└┼─├┤┴┬│·█"))
SWITCHES: dict[int, dict[str, Any]] = {
    1: {"bold": True},
    4: {"underline": True},
    7: {"reverse": True},
    22: {"bold": False},
    24: {"underline": False},
    27: {"reverse": False},
    39: {"fg": None},
    49: {"bg": None},
}


@dataclass(frozen=True)
class Style:
    fg: Rgb | None = None
    bg: Rgb | None = None
    bold: bool = False
    underline: bool = False
    reverse: bool = False


Row = list[tuple[str, Style]]


def palette(index: int) -> Rgb:
    if index < 16:
        red, green, blue = bytes.fromhex(BASIC[index])
    elif index < 232:
        steps = ((index - 16) // place % 6 for place in (36, 6, 1))
        red, green, blue = (55 + 40 * step if step else 0 for step in steps)
    else:
        red = green = blue = 8 + 10 * (index - 232)
    return red, green, blue


def recolour(style: Style, code: int, colour: Rgb) -> Style:
    return replace(style, fg=colour) if code // 10 in (3, 9) else replace(style, bg=colour)


def restyle(style: Style, parameters: str) -> Style:
    codes = iter(int(code or 0) for code in re.split("[;:]", parameters))
    for code in codes:
        if code == 0:
            style = Style()
        elif code in SWITCHES:
            style = replace(style, **SWITCHES[code])
        elif code in (38, 48) and next(codes) == 5:
            style = recolour(style, code, palette(next(codes)))
        elif code // 10 in (3, 4, 9, 10) and code % 10 < 8:
            style = recolour(style, code, palette(code % 10 + (8 if code >= 90 else 0)))
    return style


def parse(text: str) -> list[Row]:
    rows, style, line_drawing = [], Style(), False
    for line in text.removesuffix("\n").split("\n"):
        row: Row = []
        for match in re.finditer(r"\x1b\[([0-9;:]*)m|(.)", line):
            parameters, char = match.groups()
            if char is None:
                style = restyle(style, parameters)
            elif char in "\x0e\x0f":
                line_drawing = char == "\x0e"
            elif not unicodedata.combining(char):
                row.append((LINE_DRAWING.get(char, char) if line_drawing else char, style))
                if unicodedata.east_asian_width(char) in "WF":
                    row.append(("", style))
        rows.append(row)
    return rows


def draw(rows: list[Row], columns: int, ink: Rgb, paper: Rgb) -> Image.Image:
    image = Image.new("RGB", (WIDTH * (columns + 2), HEIGHT * (len(rows) + 1)), paper)
    pen = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, (char, style) in enumerate(row):
            fg, bg = style.fg or ink, style.bg or paper
            if style.reverse:
                fg, bg = bg, fg
            left, top = (x + 1) * WIDTH, y * HEIGHT + HEIGHT // 2
            right = left + WIDTH - 1
            pen.rectangle((left, top, right, top + HEIGHT - 1), bg)
            if char in BLOCKS:
                across, down, width, height = BLOCKS[char]
                left, top = left + across, top + down
                pen.rectangle((left, top, left + width - 1, top + height - 1), fg)
            else:
                pen.text((left, top), char, fg, FONTS[style.bold])
            if style.underline:
                pen.line((left, top + HEIGHT - 2, right, top + HEIGHT - 2), fg)
    return image


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture")
    parser.add_argument("columns", type=int)
    parser.add_argument("background", choices=("dark", "light"))
    arguments = parser.parse_args()
    ink, paper = LIGHT if arguments.background == "light" else DARK
    rows = parse(sys.stdin.buffer.read().decode(errors="replace"))
    draw(rows, arguments.columns, ink, paper).save(arguments.picture, optimize=True)


if __name__ == "__main__":
    main()
