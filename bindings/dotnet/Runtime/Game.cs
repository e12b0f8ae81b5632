#nullable enable
using System;
using System.Collections.Generic;

namespace Matchfall
{
    public enum GameStatus
    {
        Playing,
        Won,
        Lost,
    }

    /// <summary>Why a game was lost.</summary>
    public enum Loss
    {
        /// <summary>The game is not lost.</summary>
        None,
        OutOfMoves,
        /// <summary>No move is legal.</summary>
        Stuck,
        /// <summary>A cascade never ended.</summary>
        Endless,
        /// <summary>A trigger of the rules lost the game, as a countdown does.</summary>
        Trigger,
    }

    /// <summary>An automatic player. It does not know which tiles will fall.</summary>
    public enum Bot
    {
        Random,
        /// <summary>It makes the move with the most progress towards the goals.</summary>
        Greedy,
        /// <summary>It looks a few moves ahead.</summary>
        Search,
        /// <summary>It is the strongest and the slowest.</summary>
        Expert,
        /// <summary>It overlooks moves and misjudges them, as its skill says.</summary>
        Casual,
    }

    /// <summary>
    /// A level that is being played. A move creates no garbage, because each list uses a buffer of the game. So a list
    /// is valid only until the next move. Use a game on one thread at a time.
    /// </summary>
    public sealed class Game : IDisposable
    {
        // C# 9 would allocate a new delegate at each call.
        private static readonly Native.ListFunction<GameHandle, Move> ReadMoves = Native.matchfall_game_legal_moves;
        private static readonly Native.ListFunction<GameHandle, Goal> ReadGoals = Native.matchfall_game_goals;

        private readonly GameHandle handle;
        private Native.State state;
        private bool hasState;

        /// <summary>It rises at each move, so that a buffer can tell whether it is current.</summary>
        private long version = 1;

        // The buffers are made when they are first needed, so that a copy is cheap.
        private Move[]? moves;
        private ArraySegment<Move> legalMoves;
        private long legalMovesVersion;
        private Goal[] goals = Array.Empty<Goal>();
        private Thing[]? things;
        private EventBuffer? events;
        private Dictionary<string, LayerBuffer>? layers;

        internal Game(GameHandle handle) => this.handle = handle;

        private ref readonly Native.State State
        {
            get
            {
                if (!hasState) Native.Check(Native.matchfall_game_state(handle, out state));
                hasState = true;
                return ref state;
            }
        }

        public int Rows => State.Rows;
        public int Columns => State.Columns;
        public GameStatus Status => State.Status;
        public Loss Loss => State.Loss;
        public long Score => State.Score;
        public ulong Seed => State.Seed;
        public int MovesMade => State.MovesMade;

        /// <summary>It is null if the level has no move limit.</summary>
        public long? MovesLeft => State.MovesLeft < 0 ? null : State.MovesLeft;

        /// <summary>The number of times that the board has been shuffled.</summary>
        public int Shuffles => State.Shuffles;

        /// <summary>The legal moves, sorted by row and then by column. There are none once the game is over.</summary>
        public ArraySegment<Move> LegalMoves
        {
            get
            {
                if (legalMovesVersion == version) return legalMoves;
                moves ??= new Move[3 * Rows * Columns];
                legalMoves = Native.ReadList(ReadMoves, handle, ref moves);
                legalMovesVersion = version;
                return legalMoves;
            }
        }

        /// <summary>The goals, in the same order at every move.</summary>
        public ArraySegment<Goal> Goals => Native.ReadList(ReadGoals, handle, ref goals);

        /// <summary>The things of the rules, sorted by name. They say what the signs stand for.</summary>
        public IReadOnlyList<Thing> Things =>
            things ??= Native.ReadArray<GameHandle, Thing>(Native.matchfall_game_things, handle);

        /// <summary>
        /// The sign of a cell in one layer, as in a level file. In <c>board</c>, a tile is a letter from <c>A</c>, an
        /// empty cell is <c>.</c> and a hole is <c>_</c>.
        /// </summary>
        /// <param name="place">The cell.</param>
        /// <param name="layer">A layer of a level file, such as <c>power</c> or <c>jelly</c>, or that of a thing.</param>
        public char SignAt(Place place, string layer = "board")
        {
            if ((uint)place.Row >= Rows || (uint)place.Column >= Columns)
            {
                throw new ArgumentOutOfRangeException(nameof(place), $"{place} is off the board.");
            }
            layers ??= new Dictionary<string, LayerBuffer>();
            if (!layers.TryGetValue(layer, out LayerBuffer buffer))
            {
                layers[layer] = buffer = new LayerBuffer(Native.ToCString(layer, nameof(layer)), Rows * Columns);
            }
            if (buffer.Version != version)
            {
                byte[] signs = buffer.Signs;
                Native.Check(Native.matchfall_game_cells(handle, buffer.Name, ref signs[0], (nuint)signs.Length, out _));
                buffer.Version = version;
            }
            return (char)buffer.Signs[place.Row * Columns + place.Column];
        }

        public bool IsLegal(Move move)
        {
            foreach (Move legal in LegalMoves)
            {
                if (legal == move) return true;
            }
            return false;
        }

        /// <summary>Makes a move, and plays its whole cascade.</summary>
        /// <exception cref="IllegalMoveException">The move is not legal. The game is then unchanged.</exception>
        public void Play(Move move) => Change(Native.matchfall_game_play(handle, move));

        /// <summary>Makes a move, and returns its events in order. They are valid until the next move.</summary>
        /// <exception cref="IllegalMoveException">The move is not legal. The game is then unchanged.</exception>
        public ArraySegment<GameEvent> PlayWithEvents(Move move)
        {
            Change(Native.matchfall_game_play_with_events(handle, move));
            return (events ??= new EventBuffer()).Read(handle);
        }

        /// <summary>A good move, or null if the game is over. The search knows which tiles will fall.</summary>
        /// <param name="milliseconds">The time for the search, which never takes more than about a second.</param>
        public Move? Hint(int milliseconds = 100)
        {
            if (milliseconds < 0) throw new ArgumentOutOfRangeException(nameof(milliseconds));
            if (Status != GameStatus.Playing) return null;
            Native.Check(Native.matchfall_game_hint(handle, (uint)milliseconds, out Move move));
            return move;
        }

        /// <summary>The move that a bot would make, or null if the game is over.</summary>
        /// <param name="bot">The bot.</param>
        /// <param name="skill">From 0 to 1. Only <see cref="Bot.Casual"/> uses it.</param>
        public Move? BotMove(Bot bot = Bot.Greedy, double skill = 0.5)
        {
            if (Status != GameStatus.Playing) return null;
            Native.Check(Native.matchfall_game_bot_move(handle, bot, skill, out Move move));
            return move;
        }

        /// <summary>An independent copy, for undo or for looking ahead.</summary>
        public Game Copy()
        {
            Native.Check(Native.matchfall_game_copy(handle, out var copy));
            return new Game(copy);
        }

        /// <summary>Gives the game another future. The board stays, and new tiles come from this seed.</summary>
        public void Reseed(ulong seed) => Change(Native.matchfall_game_reseed(handle, seed));

        /// <summary>The whole game, with its level, as one line of text. Every later release can restore it.</summary>
        public string Save() => Native.ReadText(Native.matchfall_game_save, handle);

        /// <summary>Restores a game that was saved in any language.</summary>
        /// <exception cref="MatchfallException">The text is not a saved game.</exception>
        public static Game Restore(string saved)
        {
            Native.CheckVersion();
            Native.Check(Native.matchfall_game_restore(Native.ToCString(saved, nameof(saved)), out var game));
            return new Game(game);
        }

        /// <summary>What a player sees, with the fields of <c>matchfall level play --json</c>.</summary>
        public string ToJson() => Native.ReadText(Native.matchfall_game_json, handle);

        /// <summary>Frees the game at once. The garbage collector does not see its native memory.</summary>
        public void Dispose()
        {
            handle.Dispose();
            Change(Native.Status.Ok);
        }

        private void Change(Native.Status status)
        {
            Native.Check(status);
            hasState = false;
            version++;
        }

        private sealed class LayerBuffer
        {
            public readonly byte[] Name, Signs;
            public long Version;

            public LayerBuffer(byte[] name, int cellCount) => (Name, Signs) = (name, new byte[cellCount]);
        }
    }
}
