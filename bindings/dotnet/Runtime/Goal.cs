using System.Runtime.InteropServices;

namespace Matchfall
{
    /// <summary>What a goal counts. A later release may add kinds.</summary>
    public enum GoalKind
    {
        /// <summary>Layers of jelly.</summary>
        Jelly,
        /// <summary>Tiles of one colour.</summary>
        Collect,
        /// <summary>Points.</summary>
        Score,
        Ingredients,
        /// <summary>The tiles on the board.</summary>
        Clear,
        /// <summary>Things to remove.</summary>
        Remove,
        /// <summary>Things to make.</summary>
        Make,
    }

    /// <summary>One goal of a game.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Goal
    {
        private readonly long remaining;
        private readonly GoalKind kind;
        private readonly byte colour;
        private readonly NativeName thing;

        /// <summary>The amount that is left. The goal is met when this is 0.</summary>
        public long Remaining => remaining;

        public GoalKind Kind => kind;

        /// <summary>For <see cref="GoalKind.Collect"/>, a letter from <c>A</c>.</summary>
        public char Colour => (char)colour;

        /// <summary>For things to remove or to make, their name or family. Otherwise it is empty.</summary>
        public string Thing => thing.ToString();

        public override string ToString() => $"{Kind} {(colour == 0 ? Thing : Colour.ToString())}".TrimEnd() + $": {Remaining}";
    }
}
