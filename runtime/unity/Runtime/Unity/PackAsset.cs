#nullable enable
using UnityEngine;

namespace Levelpack
{
    /// <summary>An <c>.lpak</c> file in Assets, for a field in the Inspector or for Addressables.</summary>
    [PreferBinarySerialization]
    public sealed class PackAsset : ImportedFile
    {
        /// <summary>Opens the pack. It has its own copy, so the asset may then be unloaded.</summary>
        public Pack Open() => Pack.Open(Source.FromBytes(Bytes));
    }
}
