#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Threading.Tasks;
using Levelpack.Interop;

namespace Levelpack
{
    /// <summary>Where the output of <c>levelpack build</c> is. Paths in it have <c>/</c> between their parts.</summary>
    public sealed class Folder
    {
        private readonly Func<string, Source>? find;
        private readonly Func<string, ulong?, Task<byte[]>>? download;
        private readonly string? server;

        /// <summary>A folder that a function looks into.</summary>
        public Folder(Func<string, Source> find) => this.find = Require.NotNull(find, nameof(find));

        private Folder(Func<string, ulong?, Task<byte[]>> download, string? server = null) => (this.download, this.server) = (download, server);

        /// <summary>A directory whose files are read into memory.</summary>
        public static Folder FromDirectory(string directory) => new(path => Source.FromFile(Path.Combine(directory, path)));

        /// <summary>A directory whose files are mapped. Nobody may write to them while they are open.</summary>
        public static Folder FromMappedDirectory(string directory) => new(path => Source.FromMappedFile(Path.Combine(directory, path)));

        /// <summary>Files that a function fetches. Only the methods that end in <c>Async</c> can use them.</summary>
        public static Folder FromDownloads(Func<string, Task<byte[]>> download)
        {
            Require.NotNull(download, nameof(download));
            return new Folder((path, _) => download(path));
        }

        /// <summary>
        /// The same, for a function that also takes the file's checksum, or null for the manifest. With that in its address, no cache
        /// has an older file.
        /// </summary>
        public static Folder FromDownloads(Func<string, ulong?, Task<byte[]>> download) => new(Require.NotNull(download, nameof(download)));

        /// <summary>A directory, such as <c>assets/levelpack</c>, inside an app's APKs. The first that has a file wins.</summary>
        public static Folder FromArchives(string directory, params string[] archivePaths) => FromArchives(directory, archivePaths, out _);

        internal static Folder FromArchives(string directory, string[] archivePaths, out bool hasBuild)
        {
            string prefix = directory.Length == 0 ? "" : directory.TrimEnd('/') + "/";
            var sources = new Dictionary<string, Source>();
            foreach (string archivePath in archivePaths)
                ListArchive(archivePath, prefix, sources);
            hasBuild = sources.ContainsKey(prefix + Manifest.Path);
            return new Folder(path => sources.TryGetValue(prefix + path, out Source? source)
                ? source
                : throw new FileNotFoundException($"{prefix}{path} is not in {string.Join(" or ", archivePaths)}.", path));
        }

        /// <summary>The files below a web address, for a function that fetches a URL.</summary>
        internal static Folder FromServer(string server, Func<string, Task<byte[]>> fetch) =>
            new((path, checksum) => fetch(Urls.OnServer(server, path, checksum)), server);

        internal bool NeedsAsync => download != null;

        /// <summary>Null if the folder gives only bytes.</summary>
        internal string? Url(string path, ulong? checksum) => server != null ? Urls.OnServer(server, path, checksum) : find?.Invoke(path).Url;

        /// <summary>Unless the folder <see cref="NeedsAsync"/>, the task is complete at once.</summary>
        internal async Task<Source> FindAsync(string path, ulong? checksum = null) =>
            download != null ? Source.FromBytes(await download(path, checksum)).Named(path) : find!(path);

        /// <summary>Notes each stored entry's range, since an APK's list of files is too long to read at every switch.</summary>
        private static void ListArchive(string archivePath, string prefix, Dictionary<string, Source> sources)
        {
            using FileStream file = File.OpenRead(archivePath);
            using var archive = new ZipArchive(file, ZipArchiveMode.Read);
            foreach (ZipArchiveEntry entry in archive.Entries)
            {
                if (!entry.FullName.StartsWith(prefix, StringComparison.Ordinal))
                    continue;
                using Stream content = entry.Open();
                Source source = Source.FromArchive(archivePath, entry.FullName);
                if (Source.StoredOffset(entry, content, file) is long offset)
                    source = source.LoadedAs(Source.FromMappedRange(archivePath, offset, entry.Length));
                sources.TryAdd(entry.FullName, source);
            }
        }
    }
}
