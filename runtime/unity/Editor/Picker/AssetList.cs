#nullable enable
using System;
using System.IO;
using System.Linq;

namespace Levelpack.Editor
{
    /// <summary>Lists the assets of the last build, with the languages that have each.</summary>
    internal static class AssetList
    {
        private const string WhenMissing = "The last build has no such asset. If it is new, choose Tools > Levelpack > Build.";

        public static Choices Read(string build)
        {
            string folder = Path.Combine(build, "assets");
            var assets =
                from language in Directory.Exists(folder) ? Directory.GetDirectories(folder) : Array.Empty<string>()
                orderby language
                from path in Directory.EnumerateFiles(language, "*", SearchOption.AllDirectories)
                where Path.GetExtension(path) != ".meta"
                group Path.GetFileName(language) by Path.GetRelativePath(language, path).Replace('\\', '/') into asset
                select new Choice("", asset.Key, string.Join(", ", asset));
            return new Choices(assets, StringComparer.OrdinalIgnoreCase, WhenMissing);
        }
    }
}
