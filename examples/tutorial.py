"""A Zuma solution as most tutorials write it. It is wrong for some boards.

`matchfall check zuma examples/tutorial.py` finds an input on which it fails.
"""

import re


class Solution:
    def findMinStep(self, board: str, hand: str) -> int:
        # Remove every run of three or more balls.
        while run := re.search(r"(.)\1\1+", board):
            board = board[: run.start()] + board[run.end() :]
        costs = []
        # Try to complete each run of one or two balls from the hand.
        for run in re.finditer(r"(.)\1?", board):
            needed = 3 - len(run[0])
            if hand.count(run[1]) >= needed:
                rest = board[: run.start()] + board[run.end() :]
                rest_cost = self.findMinStep(rest, hand.replace(run[1], "", needed))
                if rest_cost >= 0:
                    costs.append(needed + rest_cost)
        return min(costs, default=-1) if board else 0
