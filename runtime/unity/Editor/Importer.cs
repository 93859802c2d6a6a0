#nullable enable
using System;
using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Levelpack.Editor
{
    /// <summary>Makes a <see cref="PackAsset"/> of each <c>.lpak</c>, and a <see cref="CatalogAsset"/> of each <c>.lcat</c>.</summary>
    [ScriptedImporter(1, new[] { "lpak", "lcat" })]
    public sealed class Importer : ScriptedImporter
    {
        /// <inheritdoc/>
        public override void OnImportAsset(AssetImportContext ctx)
        {
            ImportedFile asset = ctx.assetPath.EndsWith(".lpak", StringComparison.OrdinalIgnoreCase)
                ? ScriptableObject.CreateInstance<PackAsset>()
                : ScriptableObject.CreateInstance<CatalogAsset>();
            asset.Bytes = File.ReadAllBytes(ctx.assetPath);
            ctx.AddObjectToAsset("main", asset);
            ctx.SetMainObject(asset);
        }
    }
}
