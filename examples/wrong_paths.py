# A solution to Unique Paths with one mistake. `matchfall check unique-paths` finds it.
def uniquePaths(m: int, n: int) -> int:
    dp = [[1] * n for _ in range(m)]
    for r in range(1, m):
        for c in range(1, n):
            dp[r][c] = dp[r - 1][c] + dp[r - 1][c - 1]
    return dp[-1][-1]
