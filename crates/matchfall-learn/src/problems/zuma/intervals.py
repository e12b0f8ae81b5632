import re
from bisect import bisect
from functools import cache
from itertools import product

# Maps the balls that a way spends, in order, to where they go.
Ways = dict[str, list[float]]


def findMinStep(board: str, hand: str) -> int:
    board = collapse(board)
    row = re.sub(r"(.)\1", r"\1.\1", board)  # a dot can split a pair

    @cache  # clears row[i:j] between walls of two colours
    def clear(i: int, j: int, left: str, right: str) -> Ways:
        ways: Ways = {"": []} if i == j else {}
        for ball in sorted(set(row + hand) - {".", left, right}):
            for at, to, size, own in pieces(row, hand, i, j, ball):
                if before := clear(i, at, left, ball):
                    last = grow(to, j, ball, right, size)
                    keep(ways, hand, own, before, last)
        return ways

    @cache  # also finishes the left wall, a group of `size` so far
    def grow(i: int, j: int, ball: str, right: str, size: int) -> Ways:
        grown: Ways = {}
        fill = {ball * (3 - size): [i - 0.5] * (3 - size)}
        keep(grown, hand, {"": []}, clear(i, j, ball, right), fill)
        for at, to, more, own in pieces(row, hand, i, j, ball):
            if size + more <= 4 and (gap := clear(i, at, ball, ball)):
                total = size + 1 if more == 1 else 4  # 4 is full
                rest = grow(to, j, ball, right, total)
                # The gap that brings three together must go last.
                order = (gap, rest) if total == 2 else (rest, gap)
                keep(grown, hand, own, *order)
        return grown

    whole = clear(0, len(row), "|", "|")  # the edges have no colour
    if not whole:
        return -1
    best = min(whole, key=len)
    moves = sorted(zip(whole[best], best), key=lambda m: m[0] % 1)
    places: list[float] = [p for p, b in enumerate(row) if b != "."]
    for place, ball in moves:  # the splits, then from the inside out
        at = bisect(places, place)
        places.insert(at, place)
        board = f"{board[:at]}{ball}{board[at:]}"
        while group := re.search(r"(.)\1\1+", board):
            del places[group.start() : group.end()]
            board = board.replace(group[0], "", 1)
    return len(moves)


def pieces(row: str, hand: str, i: int, j: int, ball: str) -> list:
    found: list[tuple[int, int, int, Ways]] = []
    for at in range(i, j):
        if row[at] == ball:  # a ball
            found.append((at, at + 1, 1, {"": []}))
        if row.startswith(f"{ball}.", at, j - 1):  # a whole pair
            found.append((at, at + 3, 2, {"": []}))
        if row[at] == "." and ball in hand and ball != row[at - 1]:
            found.append((at, at + 1, 1, {ball: [at]}))  # a split
    return found


def keep(ways: Ways, hand: str, own: Ways, a: Ways, b: Ways) -> None:
    for x, y, z in product(own, a, b):
        spent = x + y + z
        if fits(spent, hand) and not any(fits(w, spent) for w in ways):
            for beaten in [w for w in ways if fits(spent, w)]:
                del ways[beaten]
            ways[spent] = own[x] + a[y] + b[z]


def fits(few: str, many: str) -> bool:
    return all(few.count(ball) <= many.count(ball) for ball in few)


def collapse(board: str) -> str:
    while run := re.search(r"(.)\1\1+", board):  # three or more
        board = board[: run.start()] + board[run.end() :]
    return board
