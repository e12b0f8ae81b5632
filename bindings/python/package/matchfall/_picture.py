"""Draws a board as an RGB array, in the colours and shapes of the web page.

A shape is a boolean mask over the pixels of one cell. A cell is drawn as a list of (colour name, shape)
layers.
"""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from _matchfall import engine

CELL_PIXELS = 32
# A cell is drawn this many times larger and then scaled down, which smooths its edges.
SUPERSAMPLING = 4

# The coordinates of each pixel. They run from -1 to 1 across a cell, to the right and downwards.
Y, X = (np.indices((CELL_PIXELS * SUPERSAMPLING,) * 2) + 0.5) / (CELL_PIXELS * SUPERSAMPLING) * 2 - 1
# `RADIUS < r` is a circle, and `SQUARE < r` is a square. `ANGLE` runs clockwise from the top.
RADIUS = np.hypot(X, Y)
SQUARE = np.maximum(abs(X), abs(Y))
ANGLE = np.arctan2(X, -Y)

COLOURS = engine.colours()

Shape = NDArray[np.bool_]


def _polygon(sides: int, radius: float) -> Shape:
    """A regular polygon with a corner at the top, at the distance `radius` from the centre."""
    return RADIUS * np.cos(ANGLE % (2 * np.pi / sides) - np.pi / sides) < radius * np.cos(np.pi / sides)


# Each colour also has a shape, so that colour is never the only cue.
TILE_SHAPES: dict[str, Shape] = {
    "A": RADIUS < 0.74,
    "B": X**6 + Y**6 < 0.68**6,
    "C": abs(X) + abs(Y) < 0.88,
    "D": _polygon(6, 0.82).T,
    "E": _polygon(5, 0.82),
    "F": (np.hypot(X - 0.3, Y - 0.3) < 1) & (np.hypot(X + 0.3, Y + 0.3) < 1) & (SQUARE < 0.72),
    "G": (2 * abs(X) < Y + 0.8) & (Y < 0.7),
    "H": (SQUARE < 0.7) & ((Y < 0) | (RADIUS < 0.7)),
}


def draw_board(state: dict[str, Any]) -> NDArray[np.uint8]:
    """Draws `Game.state`, and returns an array of the shape (height, width, 3)."""
    rows = zip(state["board"], state["power"], state["jelly"], state["locks"], strict=True)
    return np.vstack([np.hstack([_draw_cell(*signs) for signs in zip(*row, strict=True)]) for row in rows])


@cache
def _draw_cell(content: str, power: str, jelly: str, lock: str) -> NDArray[np.uint8]:
    pixels = np.full((*X.shape, 3), 255.0)
    layers = (
        []
        if content == "_"
        else [*_floor_layers(jelly), *_content_layers(content, power), *_lock_layers(lock)]
    )
    for colour, shape in layers:
        pixels[shape] = tuple(bytes.fromhex(COLOURS[colour].removeprefix("#")))
    return (
        pixels.reshape(CELL_PIXELS, SUPERSAMPLING, CELL_PIXELS, SUPERSAMPLING, 3)
        .mean(axis=(1, 3))
        .round()
        .astype(np.uint8)
    )


def _floor_layers(jelly: str) -> list[tuple[str, Shape]]:
    return [({"1": "jelly-thin", "2": "jelly"}.get(jelly, "filled"), SQUARE < 0.96)]


def _content_layers(sign: str, power: str) -> list[tuple[str, Shape]]:
    if sign in TILE_SHAPES:
        shape = TILE_SHAPES[sign]
        wrapper = [("metal", SQUARE < 0.9), ("flash", SQUARE < 0.8)] if power == "+" else []
        stripes = (
            [("stripe", shape & (abs(abs(Y if power == "-" else X) - 0.22) < 0.09))] if power in "-|" else []
        )
        return [*wrapper, (sign, shape), *stripes]
    if sign == "@":  # A colour bomb.
        sixths = (ANGLE % (2 * np.pi)) // (np.pi / 3)
        wedges = [(name, (RADIUS < 0.68) & (sixths == sixth)) for sixth, name in enumerate("AFDCBE")]
        return [("metal", RADIUS < 0.82), *wedges]
    if sign == "*":  # An ingredient, drawn as two cherries.
        stalks = (abs(abs(X) - (Y + 0.8) * 0.4) < 0.06) & (abs(Y + 0.35) < 0.45)
        return [("stalk", stalks), ("cherry", np.hypot(abs(X) - 0.4, Y - 0.35) < 0.38)]
    if sign == "%":
        return [
            ("chocolate-edge", SQUARE < 0.92),
            ("chocolate", (SQUARE < 0.82) & (np.minimum(abs(X), abs(Y)) > 0.06)),
        ]
    if sign.isdigit():
        # A dot for each layer of frosting.
        dots = [np.hypot(X - 0.3 * dot + 0.15 * (int(sign) - 1), Y) < 0.12 for dot in range(int(sign))]
        return [
            ("frosting-edge", SQUARE < 0.92),
            ("frosting", SQUARE < 0.82),
            *(("on-frosting", dot) for dot in dots),
        ]
    return []


def _lock_layers(lock: str) -> list[tuple[str, Shape]]:
    return [("metal", (SQUARE < 0.92) & (abs(abs(X) - abs(Y)) < 0.1))] if lock == "x" else []
