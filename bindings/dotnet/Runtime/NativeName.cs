#nullable enable
using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using System.Text;

namespace Matchfall
{
    /// <summary>A string in the 32 bytes of a native struct. Each different text is allocated only once.</summary>
    [StructLayout(LayoutKind.Sequential, Pack = 1)]
    internal readonly struct NativeName : IEquatable<NativeName>
    {
        private static readonly ConcurrentDictionary<NativeName, string> Texts = new();

        private readonly ulong first, second, third, fourth;

        public override string ToString() => first == 0 ? "" : Texts.GetOrAdd(this, Decoder);

        private static readonly Func<NativeName, string> Decoder = name =>
        {
            Span<byte> bytes = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref name, 1));
            return Encoding.ASCII.GetString(bytes.Slice(0, bytes.IndexOf((byte)0)));
        };

        public bool Equals(NativeName other) =>
            first == other.first && second == other.second && third == other.third && fourth == other.fourth;

        public override bool Equals(object? other) => other is NativeName name && Equals(name);

        public override int GetHashCode() => HashCode.Combine(first, second, third, fourth);
    }
}
