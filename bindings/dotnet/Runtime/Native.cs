#nullable enable
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Matchfall
{
    /// <summary>The functions of matchfall.h, and the helpers for their statuses, strings and buffers.</summary>
    internal static class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        // Unity links the static library into the app there.
        private const string Library = "__Internal";
#else
        private const string Library = "matchfall";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;
        private const uint ApiVersion = 1;

        internal enum Status
        {
            Ok,
            NullPointer,
            BufferTooSmall,
            InvalidInput,
            CannotStart,
            IllegalMove,
            GameOver,
            InternalError,
        }

        [StructLayout(LayoutKind.Sequential)]
        internal readonly struct State
        {
            public readonly ulong Seed;
            public readonly long Score, MovesLeft;
            public readonly int MovesMade, Shuffles, Rows, Columns;
            public readonly GameStatus Status;
            public readonly Loss Loss;
        }

        /// <summary>A function that fills a buffer, which is passed as its first item.</summary>
        internal delegate Status ListFunction<in THandle, T>(
            THandle handle, ref T buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr matchfall_version();

        [DllImport(Library, CallingConvention = C)]
        private static extern uint matchfall_api_version();

        [DllImport(Library, CallingConvention = C)]
        private static extern IntPtr matchfall_error_message();

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_level_read(byte[] text, byte[]? rules, out LevelHandle level);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_level_example(byte[] name, out LevelHandle level);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_level_json(
            LevelHandle level, ref byte buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_level_stars(
            LevelHandle level, ref long buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void matchfall_level_free(IntPtr level);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_start(LevelHandle level, ulong seed, out GameHandle game);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_copy(GameHandle game, out GameHandle copy);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_reseed(GameHandle game, ulong seed);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_state(GameHandle game, out State state);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_json(
            GameHandle game, ref byte buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_save(
            GameHandle game, ref byte buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_restore(byte[] text, out GameHandle game);

        [DllImport(Library, CallingConvention = C)]
        internal static extern void matchfall_game_free(IntPtr game);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_cells(
            GameHandle game, byte[] layer, ref byte buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_things(
            GameHandle game, ref Thing buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_goals(
            GameHandle game, ref Goal buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_legal_moves(
            GameHandle game, ref Move buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_play(GameHandle game, Move step);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_play_with_events(GameHandle game, Move step);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_events(
            GameHandle game, ref NativeEvent buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_event_cells(
            GameHandle game, ref EventCell buffer, nuint capacity, out nuint count);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_hint(GameHandle game, uint milliseconds, out Move step);

        [DllImport(Library, CallingConvention = C)]
        internal static extern Status matchfall_game_bot_move(GameHandle game, Bot bot, double skill, out Move step);

        internal static void CheckVersion()
        {
            if (matchfall_api_version() < ApiVersion)
            {
                throw new MatchfallException("the native library is from an older release than this package");
            }
        }

        internal static void Check(Status status)
        {
            if (status != Status.Ok) throw Error(status);
        }

        private static MatchfallException Error(Status status)
        {
            string message = Marshal.PtrToStringUTF8(matchfall_error_message());
            return status == Status.IllegalMove ? new IllegalMoveException(message) : new MatchfallException(message);
        }

        internal static byte[] ToCString(string text, string parameter)
        {
            if (text == null) throw new ArgumentNullException(parameter);
            // The library would silently ignore the rest of the text.
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("The text has a zero character.", parameter);
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        /// <summary>Reads a list into a buffer that is used again, and that grows only if it is too small.</summary>
        internal static ArraySegment<T> ReadList<THandle, T>(
            ListFunction<THandle, T> function, THandle handle, ref T[] buffer)
        {
            Status status = function(
                handle, ref MemoryMarshal.GetReference(buffer.AsSpan()), (nuint)buffer.Length, out nuint count);
            if (status == Status.BufferTooSmall)
            {
                buffer = new T[2 * (int)count];
                status = function(handle, ref buffer[0], (nuint)buffer.Length, out count);
            }
            Check(status);
            return new ArraySegment<T>(buffer, 0, (int)count);
        }

        internal static T[] ReadArray<THandle, T>(ListFunction<THandle, T> function, THandle handle)
        {
            T[] buffer = Array.Empty<T>();
            return ReadList(function, handle, ref buffer).ToArray();
        }

        internal static string ReadText<THandle>(ListFunction<THandle, byte> function, THandle handle)
        {
            byte[] buffer = new byte[4096];
            int count = ReadList(function, handle, ref buffer).Count;
            return Encoding.UTF8.GetString(buffer, 0, count - 1);
        }
    }
}
