#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

namespace Levelpack.Interop
{
    /// <summary>The build that a game ships with, and a newer one that it has downloaded.</summary>
    internal sealed class Builds : IDisposable
    {
        private readonly Folder bundled;
        private readonly Folder? downloads;
        private readonly Manifest bundledManifest;
        private readonly Manifest? update;

        private Builds(Folder bundled, Folder? downloads, Manifest bundledManifest, Manifest? update) =>
            (this.bundled, this.downloads, this.bundledManifest, this.update) = (bundled, downloads, bundledManifest, update);

        public static async Task<Builds> OpenAsync(Folder bundled, Folder? downloads)
        {
            var manifest = new Manifest(await bundled.FindAsync(Manifest.Path));
            Manifest? update = downloads == null ? null : await OrNull(async () => new Manifest(await downloads.FindAsync(Manifest.Path)));
            if (update?.Version <= manifest.Version)
            {
                update.Dispose();
                update = null;
            }
            return new Builds(bundled, downloads, manifest, update);
        }

        /// <summary>The result of a call on these folders, which is there at once unless one of them fetches its files.</summary>
        public static T Now<T>(Folder bundled, Folder? downloads, Func<Task<T>> call) => bundled.NeedsAsync || downloads?.NeedsAsync == true
            ? throw new InvalidOperationException("These files are downloaded: use the method that ends in Async.")
            : call().GetAwaiter().GetResult();

        public T Now<T>(Func<Task<T>> call) => Now(bundled, downloads, call);

        public bool Knows(string locale) => (bundledManifest.Match(locale) ?? update?.Match(locale)) != null;

        /// <summary>The language that <paramref name="pick"/> finds in the downloaded build if all its files are whole, or else in the bundled one.</summary>
        public async Task<Selection?> SelectAsync(Func<Manifest, Language?> pick)
        {
            if (update != null && pick(update) is Language newer && await OrNull(() => SelectUpdateAsync(update, newer)) is Selection selection)
                return selection;
            return pick(bundledManifest) is Language language
                ? await Selection.OpenAsync(bundledManifest, language, FindBundledAsync, new HashSet<string>())
                : null;
        }

        public async Task<IReadOnlyList<ListedFile>?> MissingFilesAsync(Source newerManifest, string? locale)
        {
            using var newer = new Manifest(newerManifest);
            if (newer.Version <= bundledManifest.Version)
                return null;
            var missing = new List<ListedFile>();
            foreach (ListedFile file in newer.Changes(bundledManifest, locale == null ? null : newer.Choose(new[] { locale })))
            {
                if (downloads == null || await OrNull(() => VerifyAsync(newer, file.Path)) == null)
                    missing.Add(file);
            }
            return missing;
        }

        public string? Url(Selection selection, string path) =>
            (selection.DownloadedPaths.Contains(path) ? downloads! : bundled).Url(path, selection.Manifest.Checksum(path));

        public void Dispose()
        {
            bundledManifest.Dispose();
            update?.Dispose();
        }

        /// <summary>Null if a download is missing or damaged.</summary>
        private static async Task<T?> OrNull<T>(Func<Task<T>> open) where T : class
        {
            try
            {
                return await open();
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException or LevelpackException)
            {
                return null;
            }
        }

        private async Task<Selection> SelectUpdateAsync(Manifest newer, Language language)
        {
            var changed = new HashSet<string>(newer.Changes(bundledManifest, language).Select(file => file.Path));
            foreach (string path in changed)
                await VerifyAsync(newer, path);
            Task<Source> Find(string path) => changed.Contains(path) ? DownloadAsync(newer, path) : FindBundledAsync(path);
            return await Selection.OpenAsync(newer, language, Find, changed);
        }

        /// <summary>A fetched file is compared, since a server or a cache may give that of another build.</summary>
        private async Task<Source> FindBundledAsync(string path)
        {
            ulong? checksum = bundled.NeedsAsync ? bundledManifest.Checksum(path) : null;
            Source source = await bundled.FindAsync(path, checksum);
            return checksum == null ? source : source.Verified(bytes => bundledManifest.Verify(path, bytes));
        }

        /// <summary>A download is compared each time that it is loaded, since a later one may have replaced it.</summary>
        private async Task<Source> DownloadAsync(Manifest newer, string path) =>
            (await downloads!.FindAsync(path, newer.Checksum(path))).Verified(bytes => newer.Verify(path, bytes));

        private async Task<Source> VerifyAsync(Manifest newer, string path)
        {
            Source source = await DownloadAsync(newer, path);
            source.Load().Release();
            return source;
        }
    }
}
