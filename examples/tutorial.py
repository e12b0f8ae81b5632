"""Zuma as most tutorials solve it. `matchfall check zuma examples/tutorial.py` shows where it fails."""

import re


class Solution:
    def findMinStep(self, board: str, hand: str) -> int:
        while run := re.search(r"(.)\1\1+", board):
            board = board[: run.start()] + board[run.end() :]
        costs = []
        for run in re.finditer(r"(.)\1?", board):
            need = 3 - len(run[0])
            if hand.count(run[1]) >= need:
                rest = board[: run.start()] + board[run.end() :]
                onward = self.findMinStep(rest, hand.replace(run[1], "", need))
                costs += [need + onward] if onward >= 0 else []
        return min(costs, default=-1) if board else 0
