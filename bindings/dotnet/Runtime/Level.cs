#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Matchfall
{
    /// <summary>A checked level, with its rules. It never changes, so threads may share it.</summary>
    public sealed class Level : IDisposable
    {
        private readonly LevelHandle handle;

        private Level(LevelHandle handle)
        {
            this.handle = handle;
            Stars = Native.ReadArray<LevelHandle, long>(Native.matchfall_level_stars, handle);
        }

        /// <summary>The release of the native library, such as <c>0.1.0</c>.</summary>
        public static string EngineVersion => Marshal.PtrToStringUTF8(Native.matchfall_version());

        /// <summary>Reads the text of a level file, in TOML or JSON. It opens no file.</summary>
        /// <param name="text">The level file.</param>
        /// <param name="rules">
        /// The name of a shipped rule set, or the text of a rules file. It replaces the rules that the level names.
        /// </param>
        /// <exception cref="MatchfallException">The text is not valid. The message gives the line.</exception>
        public static Level Parse(string text, string? rules = null)
        {
            Native.CheckVersion();
            byte[]? rulesText = rules == null ? null : Native.ToCString(rules, nameof(rules));
            Native.Check(Native.matchfall_level_read(Native.ToCString(text, nameof(text)), rulesText, out var level));
            return new Level(level);
        }

        /// <summary>The example level with this name, such as <c>two-ponds</c>.</summary>
        public static Level Example(string name)
        {
            Native.CheckVersion();
            Native.Check(Native.matchfall_level_example(Native.ToCString(name, nameof(name)), out var level));
            return new Level(level);
        }

        /// <summary>The score that each star needs, from the lowest. A game earns stars only if it is won.</summary>
        public IReadOnlyList<long> Stars { get; }

        /// <summary>Starts a game. A seed and a list of moves give the same game on every machine.</summary>
        /// <exception cref="MatchfallException">The level cannot be dealt with this seed.</exception>
        public Game Start(ulong seed = 0)
        {
            Native.Check(Native.matchfall_game_start(handle, seed, out var game));
            return new Game(game);
        }

        /// <summary>The level file as JSON, with its name, its portals and its <c>meta</c> table.</summary>
        public string ToJson() => Native.ReadText(Native.matchfall_level_json, handle);

        /// <summary>Frees the level at once. Its games stay valid.</summary>
        public void Dispose() => handle.Dispose();
    }
}
