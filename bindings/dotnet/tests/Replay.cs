// Replays the games of a script on standard input, as bindings/c/tests/programs/replay.c does.

using Matchfall;

internal static class Replay
{
    private static ulong hash;

    private static void Main(string[] arguments)
    {
        if (arguments.Length > 0)
        {
            Checks.Run();
            return;
        }
        while (Console.ReadLine()?.Split(' ', 2) is [var seed, var text])
        {
            using Level level = Level.Parse(text);
            Game game;
            try
            {
                game = level.Start(ulong.Parse(seed));
            }
            catch (MatchfallException)
            {
                Console.WriteLine("CannotStart");
                continue;
            }
            hash = 0xcbf29ce484222325;
            AddState(game);
            FollowCommands(game);
        }
    }

    private static void FollowCommands(Game game)
    {
        while (Console.ReadLine().Split(' ') is [not "end" and var command, .. var words])
        {
            Place PlaceAt(int index) => new(int.Parse(words[index]), int.Parse(words[index + 1]));
            switch (command)
            {
                case "move":
                    var move = new Move(PlaceAt(0), PlaceAt(2));
                    using (Game copy = game.Copy())
                    {
                        foreach (GameEvent next in copy.PlayWithEvents(move)) AddEvent(next);
                    }
                    game.Play(move);
                    AddState(game);
                    break;
                case "seed":
                    game.Reseed(ulong.Parse(words[0]));
                    break;
                case "restore":
                    // The garbage collector frees the old game.
                    game = Game.Restore(game.Save());
                    break;
                case "details":
                    AddDetails(game);
                    break;
                case "json":
                    Console.WriteLine(game.ToJson());
                    break;
            }
        }
        string ending = game.Status == GameStatus.Lost ? $"Lost:{game.Loss}" : $"{game.Status}";
        Console.WriteLine($"{ending} {game.MovesMade} {hash:x16}");
        game.Dispose();
    }

    private static void Add(string text)
    {
        foreach (char character in text) hash = (hash ^ character) * 0x100000001b3;
    }

    private static string Lower(Enum value) => value.ToString().ToLowerInvariant();

    private static string Json(Place place) => $"[{place}]";

    private static void AddLayer(Game game, string layer)
    {
        IEnumerable<char> Row(int row) => Enumerable.Range(0, game.Columns).Select(at => game.SignAt(new(row, at), layer));
        Add(string.Join('/', Enumerable.Range(0, game.Rows).Select(row => string.Concat(Row(row)))) + ";");
    }

    private static void AddState(Game game)
    {
        foreach (string layer in new[] { "board", "power", "jelly", "locks" }) AddLayer(game, layer);
        Add($"{game.Score};{(game.MovesLeft is long left ? $"Some({left})" : "None")};{game.Shuffles};");
        foreach (Goal goal in game.Goals) Add($"{Lower(goal.Kind)}={goal.Remaining};");
        foreach (Move move in game.LegalMoves) Add($"{move};");
    }

    private static void AddDetails(Game game)
    {
        foreach (Thing thing in game.Things)
        {
            Add($"{thing.Name} {thing.Family} {thing.Signs} {thing.Slot} {thing.Rows}x{thing.Columns};");
            AddLayer(game, thing.Layer);
        }
        foreach (Goal goal in game.Goals) Add(goal.Kind == GoalKind.Collect ? $"{goal.Colour};" : $"{goal.Thing};");
        Add($"{game.Seed};");
    }

    private static void AddEvent(GameEvent next)
    {
        string List(Func<EventCell, string> item) => $"[{string.Join(',', next.Cells.Select(item))}];";
        string Cells() => "cells=" + List(cell => Json(cell.From));
        string at = $"at={Json(next.At)};";
        Add($"event=\"{Lower(next.Kind)}\";");
        Add(next.Kind switch
        {
            EventKind.Round => $"number={next.Round};",
            EventKind.Score => $"points={next.Points};",
            EventKind.Fall or EventKind.Shuffle => "paths=" + List(path => $"[{Json(path.From)},{Json(path.To)}]"),
            EventKind.Enter => "pieces=" + List(cell => $"[{Json(cell.To)},\"{cell.Sign}\"]"),
            EventKind.Tap or EventKind.Spread => at,
            EventKind.Special => $"{at}power=\"{next.Power}\";content=\"{next.Content}\";",
            EventKind.Match => $"{Cells()}colour=\"{next.Colour}\";",
            EventKind.Blast => $"{Cells()}{at}power=\"{next.Power}\";",
            EventKind.Change =>
                $"{Cells()}{Lower(next.Cause)} {next.Thing} {next.Layer} {string.Concat(next.Cells.Select(cell => cell.Sign))}",
            _ => Cells(),
        });
    }
}
