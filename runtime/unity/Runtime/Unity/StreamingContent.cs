#nullable enable
using System.Globalization;
using System.Linq;
using System.Threading.Tasks;
using Levelpack.Following;
using UnityEngine;
using UnityEngine.Networking;

namespace Levelpack
{
    /// <summary>
    /// Opens the build in StreamingAssets, in the best way that each platform has, and makes it <see cref="Localized.Content"/>.
    /// Call it on the main thread.
    /// </summary>
    public static class StreamingContent
    {
        /// <summary>The folder in StreamingAssets that the Editor builds into.</summary>
        public const string FolderName = "levelpack";

        /// <summary>Where a game saves the files of an update. They are played if they are whole and newer than the bundled build.</summary>
        public static string DownloadDirectory => $"{Application.persistentDataPath}/{FolderName}";

        /// <summary>Opens the build in the player's saved language if there is one, and otherwise in the device's.</summary>
        public static async Task<GameContent> OpenAsync(string? savedLanguage = null)
        {
            SharedContent shared = Localized.Shared;
            shared.Claim();
            return shared.Content = await OpenUnsharedAsync(savedLanguage);
        }

        /// <summary><see cref="OpenAsync"/> at once. It fails on the web, and for an asset pack that has not arrived.</summary>
        public static GameContent Open(string? savedLanguage = null) =>
            Localized.Content = GameContent.OpenWithDownloads(FindFolder(), Folder.FromDirectory(DownloadDirectory), Locales(savedLanguage));

        /// <summary>A pack or a catalog that was imported with the extension <c>.bytes</c>.</summary>
        public static Source ToSource(this TextAsset asset) => Source.FromBytes(asset.bytes);

        internal static async Task<GameContent> OpenUnsharedAsync(string? savedLanguage) =>
            await GameContent.OpenWithDownloadsAsync(await FindFolderAsync(), Folder.FromDirectory(DownloadDirectory), Locales(savedLanguage));

#if UNITY_ANDROID && !UNITY_EDITOR
        private static Folder FindFolder() => AndroidBuild.Find();

        private static Task<Folder> FindFolderAsync() => AndroidBuild.FindAsync();

        private static string?[] Locales(string? saved) =>
            new[] { saved, AndroidLocale(), DeviceLocale.TagOf(Application.systemLanguage.ToString()) };

        private static string AndroidLocale()
        {
            using var locales = new AndroidJavaClass("java.util.Locale");
            using AndroidJavaObject locale = locales.CallStatic<AndroidJavaObject>("getDefault");
            return locale.Call<string>("toLanguageTag");
        }
#else
        private static Folder FindFolder()
        {
            string root = $"{Application.streamingAssetsPath}/{FolderName}";
            if (Application.platform == RuntimePlatform.WebGLPlayer)
                return Folder.FromServer(root, url => UnityWebRequest.Get(url).SendAsync(done => done.downloadHandler.data));
            // Windows could not replace a mapped file when the Editor builds again.
            return Application.isEditor ? Folder.FromDirectory(root) : Folder.FromMappedDirectory(root);
        }

        private static Task<Folder> FindFolderAsync() => Task.FromResult(FindFolder());

        private static string?[] Locales(string? saved) =>
            DeviceLocale.Candidates(Application.systemLanguage.ToString(), CultureInfo.CurrentUICulture.Name).Prepend(saved).ToArray();
#endif
    }
}
