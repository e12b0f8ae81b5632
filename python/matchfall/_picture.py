"""A board as an array of pixels, in the page's colours and shapes."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

CELL = 32
# A cell is drawn this many times as large and then shrunk, for smooth edges.
FINENESS = 4

# From -1 to 1 across a cell, to the right and downward.
Y, X = (np.indices((CELL * FINENESS,) * 2) + 0.5) / (CELL * FINENESS) * 2 - 1
RADIUS, SQUARE, ANGLE = np.hypot(X, Y), np.maximum(abs(X), abs(Y)), np.arctan2(X, -Y)

WHITE, INK, JELLY = 0xFFFFFF, 0x2A2D3A, 0xEC4899

Shape = NDArray[np.bool_]


def _polygon(sides: int, reach: float) -> Shape:
    """With a corner at the top."""
    return RADIUS * np.cos(ANGLE % (2 * np.pi / sides) - np.pi / sides) < reach * np.cos(np.pi / sides)


# Each colour has a shape too.
TILES: dict[str, tuple[int, Shape]] = {
    "A": (0xD92D3A, RADIUS < 0.74),
    "B": (0x2563EB, X**6 + Y**6 < 0.68**6),
    "C": (0x15803D, abs(X) + abs(Y) < 0.88),
    "D": (0xFACC15, _polygon(6, 0.82).T),
    "E": (0x9333EA, _polygon(5, 0.82)),
    "F": (0xFB923C, (np.hypot(X - 0.3, Y - 0.3) < 1) & (np.hypot(X + 0.3, Y + 0.3) < 1) & (SQUARE < 0.72)),
    "G": (0x5FD7EE, (2 * abs(X) < Y + 0.8) & (Y < 0.7)),
    "H": (0x0F766E, (SQUARE < 0.7) & ((Y < 0) | (RADIUS < 0.7))),
}


def picture(state: dict[str, Any]) -> NDArray[np.uint8]:
    rows = zip(state["board"], state["power"], state["jelly"], state["locks"], strict=True)
    return np.vstack([np.hstack([_cell(*signs) for signs in zip(*row, strict=True)]) for row in rows])


@cache
def _cell(content: str, power: str, jelly: str, lock: str) -> NDArray[np.uint8]:
    pixels = np.full((*X.shape, 3), 255.0)
    layers = [] if content == "_" else [*_floor(jelly), *_content(content, power), *_bars(lock)]
    for colour, shape in layers:
        pixels[shape] = tuple(colour.to_bytes(3, "big"))
    return pixels.reshape(CELL, FINENESS, CELL, FINENESS, 3).mean(axis=(1, 3)).round().astype(np.uint8)


def _floor(jelly: str) -> list[tuple[int, Shape]]:
    return [({"1": 0xFBCFE8, "2": JELLY}.get(jelly, 0xE6E8F0), SQUARE < 0.96)]


def _content(sign: str, power: str) -> list[tuple[int, Shape]]:
    if sign in TILES:
        colour, shape = TILES[sign]
        wrapper = [(INK, SQUARE < 0.9), (0xFFF3A8, SQUARE < 0.8)] if power == "+" else []
        stripes = (
            [(WHITE, shape & (abs(abs(Y if power == "-" else X) - 0.22) < 0.09))] if power in "-|" else []
        )
        return [*wrapper, (colour, shape), *stripes]
    if sign == "@":
        sixths = (ANGLE % (2 * np.pi)) // (np.pi / 3)
        wedges = [
            (TILES[name][0], (RADIUS < 0.68) & (sixths == sixth)) for sixth, name in enumerate("AFDCBE")
        ]
        return [(INK, RADIUS < 0.82), *wedges]
    if sign == "*":
        stalks = (abs(abs(X) - (Y + 0.8) * 0.4) < 0.06) & (abs(Y + 0.35) < 0.45)
        return [(0x2F9E44, stalks), (0xB3122B, np.hypot(abs(X) - 0.4, Y - 0.35) < 0.38)]
    if sign == "%":
        return [(0x3B2211, SQUARE < 0.92), (0x6F4422, (SQUARE < 0.82) & (np.minimum(abs(X), abs(Y)) > 0.06))]
    if sign.isdigit():
        # A dot for each layer of frosting.
        dots = [np.hypot(X - 0.3 * dot + 0.15 * (int(sign) - 1), Y) < 0.12 for dot in range(int(sign))]
        return [(0x7BA7C7, SQUARE < 0.92), (0xE3F1FB, SQUARE < 0.82), *((0x17456B, dot) for dot in dots)]
    return []


def _bars(lock: str) -> list[tuple[int, Shape]]:
    return [(INK, (SQUARE < 0.92) & (abs(abs(X) - abs(Y)) < 0.1))] if lock == "x" else []
