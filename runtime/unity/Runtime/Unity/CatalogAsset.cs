#nullable enable
using UnityEngine;

namespace Levelpack
{
    /// <summary>An <c>.lcat</c> file in Assets, for a field in the Inspector or for Addressables.</summary>
    [PreferBinarySerialization]
    public sealed class CatalogAsset : ImportedFile
    {
        /// <summary>Opens the catalog. It has its own copy, so the asset may then be unloaded.</summary>
        public Catalog Open() => Catalog.Open(Source.FromBytes(Bytes));
    }
}
