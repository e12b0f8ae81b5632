#nullable enable
using System;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Matchfall
{
    /// <summary>A cell, counted from 0 at the top left.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Place : IEquatable<Place>
    {
        private readonly int row, column;

        public Place(int row, int column) => (this.row, this.column) = (row, column);

        public int Row => row;
        public int Column => column;

        public bool Equals(Place other) => row == other.row && column == other.column;
        public override bool Equals(object? obj) => obj is Place other && Equals(other);
        public override int GetHashCode() => 31 * row + column;
        public static bool operator ==(Place left, Place right) => left.Equals(right);
        public static bool operator !=(Place left, Place right) => !left.Equals(right);

        public override string ToString() => FormattableString.Invariant($"{row},{column}");
    }

    /// <summary>A swap of two neighbouring cells, or a tap. The order of the two cells does not matter.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Move : IEquatable<Move>
    {
        private readonly Place from, to;

        public Move(Place from, Place to) => (this.from, this.to) = (from, to);

        public static Move Tap(Place place) => new(place, place);

        public Place From => from;

        /// <summary>For a tap, it equals <see cref="From"/>.</summary>
        public Place To => to;

        public bool IsTap => from == to;

        /// <summary>Reads a move as the program writes it: <c>2,0-3,0</c>, or <c>2,0</c> for a tap.</summary>
        public static Move Parse(string text)
        {
            const string place = @"\s*([0-9]{1,3})\s*,\s*([0-9]{1,3})\s*";
            Match match = Regex.Match(text, $"^{place}(?:-{place})?$");
            if (!match.Success) throw new FormatException("Expected a move such as 2,0-3,0, or 2,0 for a tap.");
            int Number(int group) => int.Parse(match.Groups[group].Value, CultureInfo.InvariantCulture);
            var first = new Place(Number(1), Number(2));
            return new Move(first, match.Groups[3].Success ? new Place(Number(3), Number(4)) : first);
        }

        public bool Equals(Move other) =>
            (from == other.from && to == other.to) || (from == other.to && to == other.from);

        public override bool Equals(object? obj) => obj is Move other && Equals(other);
        public override int GetHashCode() => from.GetHashCode() + to.GetHashCode();
        public static bool operator ==(Move left, Move right) => left.Equals(right);
        public static bool operator !=(Move left, Move right) => !left.Equals(right);

        public override string ToString() => IsTap ? from.ToString() : $"{from}-{to}";
    }
}
