#nullable enable
using System;
using System.IO;
using System.Linq;

namespace Levelpack.Interop
{
    /// <summary>Addresses of a build's files, in the forms that UnityWebRequest takes.</summary>
    internal static class Urls
    {
        /// <summary>It also escapes <c>+</c>, which Unity would read as a space.</summary>
        public static string OfFile(string path)
        {
            string full = Path.GetFullPath(path).Replace(Path.DirectorySeparatorChar, '/');
            // A path of Windows starts with a drive, whose colon must stay.
            return (full[0] == '/' ? "file://" : "file:///") + Escape(full).Replace("%3A", ":", StringComparison.Ordinal);
        }

        public static string OfEntry(string archivePath, string entryName) => $"jar:{OfFile(archivePath)}!/{Escape(entryName)}";

        /// <summary>The manifest's address changes at each start, and another file's with its bytes, so no cache has an older one.</summary>
        public static string OnServer(string server, string path, ulong? checksum) =>
            $"{server}/{Escape(path)}?v={checksum ?? (ulong)DateTime.UtcNow.Ticks:x16}";

        private static string Escape(string path) => string.Join("/", path.Split('/').Select(Uri.EscapeDataString));
    }
}
