#nullable enable
using Levelpack.Interop;

namespace Levelpack
{
    /// <summary>What names a string: its key, or its constant in the generated class <c>Keys</c>.</summary>
    public readonly struct StringKey
    {
        internal readonly string? Name;
        internal readonly ulong Id;

        private StringKey(string? name, ulong id) => (Name, Id) = (name, id);

        /// <summary>A key, such as <c>"menu.play"</c>.</summary>
        public static implicit operator StringKey(string key) => new(Require.NotNull(key, nameof(key)), 0);

        /// <summary>A generated id, which spares looking the key up.</summary>
        public static implicit operator StringKey(ulong id) => new(null, id);

        /// <summary>The key, or the id in hexadecimal.</summary>
        public override string ToString() => Name ?? $"0x{Id:x16}";
    }
}
