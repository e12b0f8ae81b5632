using System;

namespace Matchfall
{
    /// <summary>A level, its rules or a saved game is not valid, or a level cannot be dealt.</summary>
    public class MatchfallException : Exception
    {
        internal MatchfallException(string message) : base(message) { }
    }

    /// <summary>A move is not legal. The message says why, and the game is unchanged.</summary>
    public sealed class IllegalMoveException : MatchfallException
    {
        internal IllegalMoveException(string message) : base(message) { }
    }
}
