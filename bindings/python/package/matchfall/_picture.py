"""Draws a board as an RGB array, in the colours and shapes of the web page.

A shape is a boolean mask over the pixels of one cell. A cell is drawn as a list of (colour name, shape)
layers.
"""

from __future__ import annotations

import json
from functools import cache
from typing import Any, NamedTuple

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
    "I": (2 * abs(X) < 0.8 - Y) & (Y > -0.7),
    "J": _polygon(8, 0.8),
    "K": (SQUARE < 0.78) & (np.minimum(abs(X), abs(Y)) < 0.38),
    "L": (SQUARE < 0.7) & ((Y > 0) | (RADIUS < 0.7)),
}


class Look(NamedTuple):
    """How a thing of a rules file is drawn."""

    slot: str
    fill: str
    text: str
    hits: int


@cache
def _read_looks(signs: str) -> dict[tuple[str, str], Look]:
    return {
        (sign["layer"], sign["sign"]): Look(look["slot"], look["fill"], look["text"], look["hits"][0])
        for sign in json.loads(signs)
        if (look := sign.get("look"))
    }


def draw_board(state: dict[str, Any], signs: str, shape: tuple[int, int]) -> NDArray[np.uint8]:
    """Draws `Game.state`, and returns an array of the shape (height, width, 3). `signs` is the rules' JSON.

    The board is padded with holes to `shape`.
    """
    looks = _read_looks(signs)
    layers = {name: state[name] for name in ("board", "power", "jelly", "locks")} | state.get("layers", {})

    def draw(row: int, column: int) -> NDArray[np.uint8]:
        if row >= len(state["board"]) or column >= len(state["board"][0]):
            return _draw_cell("_", ".", ".", ".", ())
        cell = {name: rows[row][column] for name, rows in layers.items()}
        custom = {name: looks[name, sign] for name, sign in cell.items() if (name, sign) in looks}
        # The stripes and the wrapper of the classic specials suit a special of any rules.
        if cell["power"] in "-|+":
            custom.pop("power", None)
        content, power, jelly, lock = ("." if name in custom else cell[name] for name in list(layers)[:4])
        return _draw_cell(content, power, jelly, lock, tuple(custom.items()))

    rows, columns = shape
    return np.vstack([np.hstack([draw(row, column) for column in range(columns)]) for row in range(rows)])


def _thing_layers(layer: str, look: Look) -> list[tuple[str, Shape]]:
    if look.slot == "cover":
        return [(look.fill, (SQUARE < 0.96) & ((SQUARE > 0.8) | (abs(X + Y) < 0.1 * look.hits)))]
    if look.slot == "floor":
        return [(look.fill, (SQUARE < 0.96) & (SQUARE > 0.96 - 0.16 * look.hits))]
    if layer == "power":
        return [(look.text, RADIUS < 0.36), (look.fill, RADIUS < 0.28)]
    return [(look.fill, SQUARE < 0.8), *((look.text, dot) for dot in _dots(min(look.hits, 5)))]


def _dots(count: int) -> list[Shape]:
    return [np.hypot(X - 0.3 * dot + 0.15 * (count - 1), Y) < 0.12 for dot in range(count)]


@cache
def _draw_cell(
    content: str, power: str, jelly: str, lock: str, things: tuple[tuple[str, Look], ...]
) -> NDArray[np.uint8]:
    pixels = np.full((*X.shape, 3), 255.0)
    below, above = (
        [
            part
            for layer, look in things
            if (look.slot == "floor") == is_floor
            for part in _thing_layers(layer, look)
        ]
        for is_floor in (True, False)
    )
    layers = [*_floor_layers(jelly), *below, *_content_layers(content, power), *above, *_lock_layers(lock)]
    for colour, shape in [] if content == "_" else layers:
        pixels[shape] = tuple(bytes.fromhex(COLOURS.get(colour, colour).removeprefix("#")))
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
        return [
            ("frosting-edge", SQUARE < 0.92),
            ("frosting", SQUARE < 0.82),
            *(("on-frosting", dot) for dot in _dots(int(sign))),
        ]
    return []


def _lock_layers(lock: str) -> list[tuple[str, Shape]]:
    return [("metal", (SQUARE < 0.92) & (abs(abs(X) - abs(Y)) < 0.1))] if lock == "x" else []
