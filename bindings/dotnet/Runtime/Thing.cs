using System.Runtime.InteropServices;

namespace Matchfall
{
    /// <summary>Where in its cell a thing is.</summary>
    public enum Slot
    {
        /// <summary>Under the cell's piece, as jelly is.</summary>
        Floor,
        /// <summary>In the cell, as a special or frosting is.</summary>
        Piece,
        /// <summary>Over the cell's piece, as a lock is.</summary>
        Cover,
    }

    /// <summary>A kind of piece, floor or cover that the rules define.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Thing
    {
        private readonly Slot slot;
        private readonly int rows, columns;
        private readonly NativeName name, family, layer, signs;

        public Slot Slot => slot;

        /// <summary>The rows that one such thing covers.</summary>
        public int Rows => rows;

        /// <summary>The columns that one such thing covers.</summary>
        public int Columns => columns;

        public string Name => name.ToString();

        /// <summary>A name that it shares with other things, or an empty string.</summary>
        public string Family => family.ToString();

        /// <summary>The layer that has its signs.</summary>
        public string Layer => layer.ToString();

        /// <summary>Its sign with one hit point, its sign with two, and so on.</summary>
        public string Signs => signs.ToString();

        public override string ToString() => Name;
    }
}
