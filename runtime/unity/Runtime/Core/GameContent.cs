#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Threading.Tasks;
using Levelpack.Interop;

namespace Levelpack
{
    /// <summary>The output of <c>levelpack build</c>, with one language open at a time.</summary>
    public sealed class GameContent : IDisposable
    {
        private const string MainGroup = Selection.MainGroup;

        private readonly object gate = new();
        private readonly Builds builds;
        private volatile Selection? current;
        private int latestSwitch;
        private bool showKeys;

        private GameContent(Builds builds, Selection first) => (this.builds, current) = (builds, first);

        /// <summary>Raised after each switch, on the thread that asked for it.</summary>
        public event Action<Language>? LanguageChanged;

        /// <summary>Raised before <see cref="LanguageChanged"/>, whose handlers may throw, and after setting ShowKeys or disposing.</summary>
        internal event Action? Changed;

        /// <summary>The languages, for a menu.</summary>
        public IReadOnlyList<Language> Languages => Current.Manifest.Languages;

        /// <summary>The <c>version</c> of the build that is being played.</summary>
        public ulong Version => Current.Manifest.Version;

        /// <summary>The current language.</summary>
        public Language Language => Current.Language;

        /// <summary>The current language's levels. A pack taken before a switch goes on working, in its own language.</summary>
        public Pack Levels => Current.Levels ?? throw Missing(Language, "levels", MainGroup);

        /// <summary>The current language's strings. The same holds for them.</summary>
        public Catalog Strings => Current.Strings ?? throw Missing(Language, "strings", MainGroup);

        /// <summary><see cref="Catalog.ShowKeys"/>, for this language and the ones after it.</summary>
        public bool ShowKeys
        {
            get => showKeys;
            set
            {
                lock (gate)
                {
                    showKeys = value;
                    WithMode(Current.Strings);
                }
                Changed?.Invoke();
            }
        }

        internal bool IsDisposed => current == null;

        private Selection Current => current ?? throw new ObjectDisposedException(nameof(GameContent));

        /// <summary>Opens a build in the language of the first locale that has a match, or else in its default language.</summary>
        public static GameContent Open(Folder folder, params string?[] locales) => OpenWithDownloads(folder, null, locales);

        /// <summary><see cref="Open"/> for any folder, including one that fetches its files.</summary>
        public static Task<GameContent> OpenAsync(Folder folder, params string?[] locales) => OpenWithDownloadsAsync(folder, null, locales);

        /// <summary>
        /// <see cref="Open"/>, but plays the build in <paramref name="downloads"/> if its version is higher. If any file that a
        /// language uses is missing or damaged, that language plays the bundled build.
        /// </summary>
        public static GameContent OpenWithDownloads(Folder bundled, Folder? downloads, params string?[] locales) =>
            Builds.Now(Require.NotNull(bundled, nameof(bundled)), downloads, () => OpenWithDownloadsAsync(bundled, downloads, locales));

        /// <summary><see cref="OpenWithDownloads"/> for any folders.</summary>
        public static async Task<GameContent> OpenWithDownloadsAsync(Folder bundled, Folder? downloads, params string?[] locales)
        {
            Builds builds = await Builds.OpenAsync(Require.NotNull(bundled, nameof(bundled)), downloads);
            return new GameContent(builds, (await builds.SelectAsync(manifest => manifest.Choose(locales)))!);
        }

        /// <summary>The language closest to a locale such as <c>pt_BR</c> or <c>zh-Hant-TW</c>, or null.</summary>
        public Language? Match(string locale) => Current.Manifest.Match(Require.NotNull(locale, nameof(locale)));

        /// <summary>Switches levels and strings together. If it throws, nothing has changed.</summary>
        public void SetLanguage(string locale) => builds.Now(() => SetLanguageAsync(locale));

        /// <summary><see cref="SetLanguage"/> for any folder. False if a later switch, or Dispose, overtook this one.</summary>
        public async Task<bool> SetLanguageAsync(string locale)
        {
            int number = BeginSwitch(Require.NotNull(locale, nameof(locale)));
            Selection? next = await builds.SelectAsync(manifest => manifest.Match(locale));
            return FinishSwitch(number, next ?? throw Status.NoSuchLanguage.Exception(locale));
        }

        /// <summary>Opens the current language's pack in a subfolder, such as <c>daily</c>. It is the caller's to dispose.</summary>
        public Pack OpenLevels(string group) => builds.Now(() => OpenLevelsAsync(group));

        /// <summary><see cref="OpenLevels"/> for any folder.</summary>
        public async Task<Pack> OpenLevelsAsync(string group) => Pack.Open(await FindAsync(PackPath(group)));

        /// <summary>Opens the current language's catalog in a subfolder, such as <c>story</c>. It is the caller's to dispose.</summary>
        public Catalog OpenStrings(string group) => builds.Now(() => OpenStringsAsync(group));

        /// <summary><see cref="OpenStrings"/> for any folder.</summary>
        public async Task<Catalog> OpenStringsAsync(string group) => WithMode(Catalog.Open(await FindAsync(CatalogPath(group))))!;

        /// <summary>The path of the current language's file for an asset such as <c>title.png</c>, or of its fallback's. Null if there is none.</summary>
        public string? Asset(string name)
        {
            Selection selection = Current;
            return selection.Manifest.Asset(selection.Language, Require.NotNull(name, nameof(name)));
        }

        /// <summary>A file of the build, such as an <see cref="Asset"/>, from wherever it is.</summary>
        public Source Find(string path) => builds.Now(() => FindAsync(path));

        /// <summary><see cref="Find"/> for any folder.</summary>
        public Task<Source> FindAsync(string path) => Current.FindAsync(Require.NotNull(path, nameof(path)));

        /// <summary>Whether the file is taken from the downloads, and not from the bundled build.</summary>
        public bool IsDownloaded(string path) => Current.DownloadedPaths.Contains(path);

        /// <summary>
        /// The files to download for playing the build of a newer manifest: in the language that suits <paramref name="locale"/>, or
        /// else in all. Null if its version is not above the bundled build's.
        /// </summary>
        public IReadOnlyList<ListedFile>? MissingFiles(Source newerManifest, string? locale = null) =>
            builds.Now(() => MissingFilesAsync(newerManifest, locale));

        /// <summary><see cref="MissingFiles"/> for any folder.</summary>
        public Task<IReadOnlyList<ListedFile>?> MissingFilesAsync(Source newerManifest, string? locale = null) =>
            builds.MissingFilesAsync(newerManifest, locale);

        /// <summary>Closes the build, with its current pack and catalog.</summary>
        public void Dispose()
        {
            lock (gate)
            {
                latestSwitch++;
                current?.Dispose();
                current = null;
                builds.Dispose();
            }
            Changed?.Invoke();
        }

        /// <summary>Where an engine's own loader finds a file of the build. Null if its folder gives only bytes.</summary>
        internal string? Url(string path) => builds.Url(Current, path);

        private static FileNotFoundException Missing(Language language, string what, string group) =>
            new($"The build has no {what} for {language.Tag}{(group == MainGroup ? "" : $" in the folder {group}")}.");

        private string PackPath(string group) =>
            Language.Packs.TryGetValue(group, out string? path) ? path : throw Missing(Language, "levels", group);

        private string CatalogPath(string group) =>
            Language.Catalogs.TryGetValue(group, out string? path) ? path : throw Missing(Language, "strings", group);

        private Catalog? WithMode(Catalog? catalog)
        {
            if (catalog != null)
                catalog.ShowKeys = showKeys;
            return catalog;
        }

        private int BeginSwitch(string locale)
        {
            lock (gate)
            {
                // A switch that cannot succeed must not overtake one that is under way.
                return Match(locale) != null || builds.Knows(locale) ? ++latestSwitch : throw Status.NoSuchLanguage.Exception(locale);
            }
        }

        private bool FinishSwitch(int number, Selection next)
        {
            lock (gate)
            {
                if (number != latestSwitch)
                {
                    next.Dispose();
                    return false;
                }
                WithMode(next.Strings);
                // The old files are left to the collector: a coroutine or a thread may still read them.
                current = next;
            }
            Changed?.Invoke();
            LanguageChanged?.Invoke(next.Language);
            return true;
        }
    }
}
