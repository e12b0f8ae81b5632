using System;
using System.Runtime.InteropServices;

namespace Matchfall
{
    /// <summary>What an event does. A later release may add kinds, so skip one that you do not know.</summary>
    public enum EventKind
    {
        /// <summary>Two pieces exchange their cells. It has a path for each.</summary>
        Swap,
        /// <summary>The player taps the cell <c>At</c>. The board does not change.</summary>
        Tap,
        /// <summary>The round of clearing with the number <c>Round</c> begins.</summary>
        Round,
        /// <summary>The tiles in the cells match, and have the <c>Colour</c>. The board does not change.</summary>
        Match,
        /// <summary>A <c>Power</c> goes off at <c>At</c>, and reaches the cells. The board does not change.</summary>
        Blast,
        /// <summary>The tiles in the cells are removed.</summary>
        Clear,
        /// <summary>A special appears at <c>At</c>, with the signs <c>Content</c> and <c>Power</c>.</summary>
        Special,
        /// <summary>The cells lose a layer of jelly.</summary>
        Jelly,
        /// <summary>The cells lose a layer of frosting, or their chocolate.</summary>
        Crack,
        /// <summary>The cells lose their locks.</summary>
        Unlock,
        /// <summary>Pieces fall along the paths, all at the same time.</summary>
        Fall,
        /// <summary>New pieces land on the cells. Each cell has the piece's <c>Sign</c>.</summary>
        Enter,
        /// <summary>The pieces in the cells leave the board at an exit.</summary>
        Collect,
        /// <summary>The score rises by <c>Points</c>.</summary>
        Score,
        /// <summary>Chocolate replaces the tile at <c>At</c>.</summary>
        Spread,
        /// <summary>The pieces are shuffled along the paths, all at the same time.</summary>
        Shuffle,
        /// <summary>Each cell gets its <c>Sign</c> in <c>Layer</c>, because of <c>Cause</c> and <c>Thing</c>.</summary>
        Change,
    }

    /// <summary>Why signs change.</summary>
    public enum Cause
    {
        /// <summary>The event is not a change.</summary>
        None,
        /// <summary>The thing loses a hit point, or is removed.</summary>
        Damage,
        /// <summary>The thing's countdown falls by one.</summary>
        Countdown,
        /// <summary>The thing spreads to other cells.</summary>
        Spread,
        /// <summary>The thing turns into another.</summary>
        Become,
        /// <summary>The thing puts other things on the board.</summary>
        Spawn,
    }

    /// <summary>A cell of an event, or the path of a piece that moves.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct EventCell
    {
        private readonly Place from, to;
        private readonly byte sign;

        public Place From => from;

        /// <summary>It equals <see cref="From"/> unless a piece moves.</summary>
        public Place To => to;

        /// <summary>The cell's new sign, for <see cref="EventKind.Enter"/> and <see cref="EventKind.Change"/>.</summary>
        public char Sign => (char)sign;

        public override string ToString() => from == to ? to.ToString() : $"{from}>{to}";
    }

    /// <summary>
    /// One thing that happens in a move. Its kind says which properties it has, and the others are 0 or empty. It is
    /// valid until the game's next move.
    /// </summary>
    public readonly struct GameEvent
    {
        private readonly EventBuffer buffer;
        private readonly int index, version;

        internal GameEvent(EventBuffer buffer, int index) =>
            (this.buffer, this.index, version) = (buffer, index, buffer.Version);

        private ref readonly NativeEvent Data
        {
            get
            {
                if (version != buffer.Version) ThrowStale();
                return ref buffer.Events[index];
            }
        }

        private static void ThrowStale() =>
            throw new InvalidOperationException("The event is from an earlier move. Copy what you need before you play.");

        public EventKind Kind => Data.Kind;

        /// <summary>The cells that the event affects, or the paths of the pieces that move.</summary>
        public ArraySegment<EventCell> Cells => new(buffer.Cells, Data.FirstCell, Data.CellCount);

        public Place At => Data.At;

        /// <summary>The number of the round, counted from 1 in each move.</summary>
        public int Round => Kind == EventKind.Round ? (int)Data.Value : 0;

        public long Points => Kind == EventKind.Score ? Data.Value : 0;

        /// <summary>The letter of the matched tiles.</summary>
        public char Colour => Kind == EventKind.Match ? (char)Data.Content : '\0';

        /// <summary>The new special's sign in the layer <c>board</c>.</summary>
        public char Content => Kind == EventKind.Special ? (char)Data.Content : '\0';

        /// <summary>The special's sign in the layer <c>power</c>.</summary>
        public char Power => (char)Data.Power;

        public Cause Cause => Data.Cause;

        /// <summary>The name of the thing that is damaged, or whose trigger fires.</summary>
        public string Thing => Data.Thing.ToString();

        /// <summary>The layer whose signs change.</summary>
        public string Layer => Data.Layer.ToString();

        public override string ToString() => $"{Kind} {string.Join(" ", Cells)}".TrimEnd();
    }
}
