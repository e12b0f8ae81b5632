#nullable disable
using System;
using System.Collections.Generic;

namespace Matchfall.Samples
{
    /// <summary>
    /// Turns the events of each move into moving sprites. It uses no game engine: a view passes it clicks and time, and
    /// draws its sprites. It shows only the layer <c>board</c>.
    /// </summary>
    public sealed class BoardAnimation
    {
        public sealed class Sprite
        {
            public char Sign;
            public Place Place;

            /// <summary>Where it is drawn, in cells. It glides from here to its place.</summary>
            public float Row, Column;
        }

        private const float SecondsPerEvent = 0.15f;

        private readonly Game game;
        private readonly Queue<GameEvent> pending = new();
        private readonly List<(Sprite Sprite, Place To)> moving = new();
        private float secondsLeft;

        public List<Sprite> Sprites { get; } = new();
        public Place? Selected { get; private set; }
        public bool IsBusy => pending.Count > 0 || secondsLeft > 0;

        public BoardAnimation(Game game)
        {
            this.game = game;
            for (int row = 0; row < game.Rows; row++)
            {
                for (int column = 0; column < game.Columns; column++)
                {
                    Put(new Place(row, column), game.SignAt(new Place(row, column)));
                }
            }
        }

        /// <summary>A click selects a cell. A second click swaps it with a neighbour, or taps the same cell.</summary>
        public void Click(Place place)
        {
            if (IsBusy) return;
            var move = new Move(Selected ?? place, place);
            bool plays = Selected != null && game.IsLegal(move);
            Selected = plays ? null : place;
            if (!plays) return;
            foreach (GameEvent next in game.PlayWithEvents(move)) pending.Enqueue(next);
        }

        public void Update(float seconds)
        {
            float share = seconds < secondsLeft ? seconds / secondsLeft : 1;
            foreach (Sprite sprite in Sprites)
            {
                sprite.Row += share * (sprite.Place.Row - sprite.Row);
                sprite.Column += share * (sprite.Place.Column - sprite.Column);
            }
            secondsLeft = Math.Max(0, secondsLeft - seconds);
            while (secondsLeft == 0 && pending.Count > 0) secondsLeft = Begin(pending.Dequeue()) ? SecondsPerEvent : 0;
        }

        /// <summary>Applies an event to the sprites, and returns whether there is anything to watch.</summary>
        private bool Begin(GameEvent next)
        {
            switch (next.Kind)
            {
                case EventKind.Swap or EventKind.Fall or EventKind.Shuffle:
                    // All the pieces move at once, so find each of them before any has moved.
                    moving.Clear();
                    foreach (EventCell path in next.Cells) moving.Add((At(path.From), path.To));
                    foreach (var (sprite, to) in moving)
                    {
                        if (sprite != null) sprite.Place = to;
                    }
                    return true;
                case EventKind.Clear or EventKind.Collect:
                    foreach (EventCell cell in next.Cells) Put(cell.To, '.');
                    return true;
                case EventKind.Enter:
                    foreach (EventCell cell in next.Cells) Put(cell.To, cell.Sign, rowsAbove: 1);
                    return true;
                case EventKind.Change when next.Layer == "board":
                    foreach (EventCell cell in next.Cells) Put(cell.To, cell.Sign);
                    return true;
                case EventKind.Crack:
                    foreach (EventCell cell in next.Cells)
                    {
                        // A digit counts the layers of frosting.
                        char sign = At(cell.To).Sign;
                        Put(cell.To, sign is >= '2' and <= '9' ? (char)(sign - 1) : '.');
                    }
                    return true;
                case EventKind.Special or EventKind.Spread:
                    Put(next.At, next.Kind == EventKind.Special ? next.Content : '%');
                    return true;
                default:
                    return false;
            }
        }

        private Sprite At(Place place) => Sprites.Find(sprite => sprite.Place == place);

        private void Put(Place place, char sign, int rowsAbove = 0)
        {
            Sprites.Remove(At(place));
            if (sign is '.' or '_') return;
            Sprites.Add(new Sprite { Sign = sign, Place = place, Row = place.Row - rowsAbove, Column = place.Column });
        }
    }
}
