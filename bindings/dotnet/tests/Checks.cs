// Checks the package's errors, its allocations and its sample.

using System.Runtime.CompilerServices;
using Matchfall;
using Matchfall.Samples;

internal static class Checks
{
    private static readonly string[] Examples = { "the-works", "chocolate-box", "cherry-drop", "warehouse", "mayan-steps" };

    public static void Run()
    {
        Console.WriteLine(Level.EngineVersion);
        using Level level = Level.Example("warehouse");
        using Game game = level.Start(7);
        foreach (Bot bot in Enum.GetValues<Bot>()) Console.WriteLine(game.BotMove(bot, skill: 0.3));
        Assert(level.Stars.SequenceEqual(new long[] { 3000, 6000, 9000 }));
        Assert(game.IsLegal(game.Hint(milliseconds: 0).Value));

        CheckErrors(game);
        CheckTextAndTaps();
        foreach (string name in Examples)
        {
            CheckAllocations(name);
            CheckAnimation(name);
        }
    }

    private static void Assert(bool condition, [CallerArgumentExpression("condition")] string code = "")
    {
        if (!condition) throw new Exception($"failed: {code}");
    }

    private static void Throws<T>(Action action, string words = "") where T : Exception
    {
        try
        {
            action();
        }
        catch (T error) when (error.Message.Contains(words))
        {
            return;
        }
        throw new Exception($"expected {typeof(T)} with: {words}");
    }

    private static void CheckErrors(Game game)
    {
        string before = game.Save();
        var offTheEdge = new Move(new Place(0, 0), new Place(-1, 0));
        Assert(!game.IsLegal(offTheEdge));
        Throws<IllegalMoveException>(() => game.Play(offTheEdge), "off the board");
        Throws<IllegalMoveException>(() => game.PlayWithEvents(Move.Parse("4,3-4,4")), "4,3 holds `#`");
        Throws<MatchfallException>(() => game.BotMove((Bot)9), "there is no bot 9");
        Throws<MatchfallException>(() => game.BotMove(Bot.Casual, 2), "a skill from 0 to 1");
        Throws<MatchfallException>(() => game.SignAt(default, "jely"), "there is no layer");
        Throws<ArgumentOutOfRangeException>(() => game.SignAt(new Place(0, game.Columns)));
        Throws<ArgumentOutOfRangeException>(() => game.SignAt(new Place(-1, 0)));
        Assert(game.Save() == before);

        Throws<MatchfallException>(() => Level.Parse("board = 'A'\nmövse = 3"), "line 2");
        Throws<MatchfallException>(() => Game.Restore("{}"), "has no `level`");
        Throws<ArgumentNullException>(() => Level.Parse(null));
        Throws<ArgumentException>(() => Level.Parse("AAB\0BBA"));
        Throws<FormatException>(() => Move.Parse("2,0 3,0"));

        Game freed = game.Copy();
        Move move = freed.LegalMoves[0];
        GameEvent swap = freed.PlayWithEvents(move)[0];
        Assert($"{swap}; {freed.Goals[0]}".StartsWith($"Swap {move.From}>{move.To} {move.To}>{move.From}; Remove crate: "));
        freed.PlayWithEvents(freed.LegalMoves[0]);
        Throws<InvalidOperationException>(() => _ = swap.Kind, "from an earlier move");
        freed.Dispose();
        freed.Dispose();
        Throws<ObjectDisposedException>(() => freed.Play(move));
        Throws<ObjectDisposedException>(() => _ = freed.Score);
        Throws<ObjectDisposedException>(() => _ = freed.LegalMoves);
    }

    private static void CheckTextAndTaps()
    {
        string name = new('雪', 60);
        using Level level = Level.Parse($"name = '{name}'\nboard = 'AA/AA'", rules: "samegame");
        Assert(level.ToJson().Contains(name));
        using Game game = level.Start();
        Assert(game.MovesLeft == null && game.PlayWithEvents(Move.Parse("1, 1"))[0].At == new Place(1, 1));
        Assert(game.Status == GameStatus.Won && game.Hint() == null && game.BotMove() == null);
        Assert(new HashSet<Move> { Move.Parse("2,0-3,0"), Move.Parse("3,0-2,0") }.Count == 1);
    }

    /// <summary>The first move of a game makes its buffers, and the first game makes the strings of the names.</summary>
    private static void CheckAllocations(string name)
    {
        using Level level = Level.Example(name);
        long bytes = 0;
        for (int round = 0; round < 2; round++)
        {
            using Game game = level.Start(3);
            PlayAndLook(game);
            long before = GC.GetAllocatedBytesForCurrentThread();
            while (game.Status == GameStatus.Playing) PlayAndLook(game);
            bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            Assert(game.MovesMade > 2);
        }
        Assert(bytes == 0, $"{name} allocated {bytes} bytes");
    }

    private static long PlayAndLook(Game game)
    {
        long sum = game.Score + game.SignAt(default) + game.SignAt(default, "jelly");
        foreach (GameEvent next in game.PlayWithEvents(game.LegalMoves[0]))
        {
            foreach (EventCell cell in next.Cells) sum += cell.To.Row + next.Thing.Length + next.Layer.Length;
        }
        foreach (Goal goal in game.Goals) sum += goal.Remaining + goal.Thing.Length;
        if (game.BotMove() is Move move && game.IsLegal(move)) game.Play(move);
        return sum;
    }

    /// <summary>After each animation, the sample's sprites must be the game's board.</summary>
    private static void CheckAnimation(string name)
    {
        using Level level = Level.Example(name);
        for (ulong seed = 0; seed < 10; seed++)
        {
            using Game game = level.Start(seed);
            var board = new BoardAnimation(game);
            for (int moves = 1; game.BotMove() is Move move; moves++)
            {
                board.Click(move.To);
                board.Click(move.From);
                Assert(game.MovesMade == moves && board.IsBusy);
                while (board.IsBusy) board.Update(0.04f);
                static IEnumerable<string> Describe(BoardAnimation board) =>
                    board.Sprites.Select(sprite => $"{sprite.Sign} {sprite.Row:f2} {sprite.Column:f2}").Order();
                Assert(Describe(board).SequenceEqual(Describe(new BoardAnimation(game))), $"{name} {seed} {moves}");
            }
        }
    }
}
