// The C# side of bindings/c/benches/dotnet.rs. It reads a level, a number of games and then their moves. For each task
// that it reads after that, it plays all the games, and prints the seconds and a checksum.

using System.Diagnostics;
using Matchfall;

using Level level = Level.Parse(Console.ReadLine());
var lists = new Move[int.Parse(Console.ReadLine())][];
for (int seed = 0; seed < lists.Length; seed++) lists[seed] = Console.ReadLine().Split(' ').Select(Move.Parse).ToArray();

while (Console.ReadLine() is string task)
{
    long checksum = 0;
    long start = Stopwatch.GetTimestamp();
    for (int seed = 0; seed < lists.Length; seed++)
    {
        using Game game = level.Start((ulong)seed);
        checksum += Play(game, lists[seed], task);
    }
    Console.WriteLine(FormattableString.Invariant($"{Stopwatch.GetElapsedTime(start).TotalSeconds} {checksum}"));
}

static long Play(Game game, Move[] moves, string task)
{
    long checksum = 0;
    if (task == "play")
    {
        foreach (Move move in moves) game.Play(move);
    }
    else if (task == "events")
    {
        foreach (Move move in moves)
        {
            foreach (GameEvent next in game.PlayWithEvents(move))
            {
                if (next.Kind == EventKind.Clear) checksum += next.Cells.Count;
            }
        }
    }
    else
    {
        while (game.Status == GameStatus.Playing) game.Play(game.LegalMoves[game.MovesMade % game.LegalMoves.Count]);
    }
    return checksum + game.Score;
}
