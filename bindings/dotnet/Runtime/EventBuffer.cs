using System;
using System.Runtime.InteropServices;

namespace Matchfall
{
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct NativeEvent
    {
        public readonly EventKind Kind;
        public readonly Cause Cause;
        public readonly int FirstCell, CellCount;
        public readonly long Value;
        public readonly Place At;
        public readonly byte Content, Power;
        public readonly NativeName Thing, Layer;
    }

    /// <summary>The events of a game's last move. It grows only for a cascade that is longer than any before.</summary>
    internal sealed class EventBuffer
    {
        private static readonly Native.ListFunction<GameHandle, NativeEvent> ReadEvents = Native.matchfall_game_events;
        private static readonly Native.ListFunction<GameHandle, EventCell> ReadCells = Native.matchfall_game_event_cells;

        public NativeEvent[] Events = new NativeEvent[256];
        public EventCell[] Cells = new EventCell[2048];

        /// <summary>It changes with the events, so that an event of an earlier move can tell that it is stale.</summary>
        public int Version;

        private GameEvent[] views = new GameEvent[256];

        public ArraySegment<GameEvent> Read(GameHandle game)
        {
            Version++;
            int count = Native.ReadList(ReadEvents, game, ref Events).Count;
            Native.ReadList(ReadCells, game, ref Cells);
            if (views.Length < count) views = new GameEvent[Events.Length];
            for (int index = 0; index < count; index++) views[index] = new GameEvent(this, index);
            return new ArraySegment<GameEvent>(views, 0, count);
        }
    }
}
