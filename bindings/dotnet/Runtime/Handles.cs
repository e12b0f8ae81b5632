using Microsoft.Win32.SafeHandles;

namespace Matchfall
{
    // The runtime calls the constructors of these classes when a native function returns a handle.

    internal sealed class LevelHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public LevelHandle() : base(ownsHandle: true) { }

        protected override bool ReleaseHandle()
        {
            Native.matchfall_level_free(handle);
            return true;
        }
    }

    internal sealed class GameHandle : SafeHandleZeroOrMinusOneIsInvalid
    {
        public GameHandle() : base(ownsHandle: true) { }

        protected override bool ReleaseHandle()
        {
            Native.matchfall_game_free(handle);
            return true;
        }
    }
}
