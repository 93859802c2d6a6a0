#if UNITY_ANDROID && !UNITY_EDITOR
#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using Levelpack.Interop;
using UnityEngine;
using UnityEngine.Android;

namespace Levelpack
{
    /// <summary>
    /// Finds the build on Android. An app bundle moves StreamingAssets out of the base APK: into a split APK, or for a large game into
    /// a fast-follow asset pack, which Google Play downloads after the install and unpacks into a directory.
    /// </summary>
    internal static class AndroidBuild
    {
        public static Folder Find() => Installed() ?? throw NotFound();

        /// <summary>Waits for the asset pack, if need be.</summary>
        public static async Task<Folder> FindAsync()
        {
            if (Installed() is Folder installed)
                return installed;
            await Task.WhenAll(AbsentPacks().Select(DownloadAsync));
            return Find();
        }

        private static Folder? Installed()
        {
            Folder archives = Folder.FromArchives($"assets/{StreamingContent.FolderName}", Archives(), out bool hasBuild);
            return hasBuild ? archives : AndroidAssetPacks.GetCoreUnityAssetPackNames()
                .Select(AndroidAssetPacks.GetAssetPackPath)
                .Where(pack => !string.IsNullOrEmpty(pack))
                .Select(pack => Path.Combine(pack, StreamingContent.FolderName))
                .Where(directory => File.Exists(Path.Combine(directory, Manifest.Path)))
                .Select(Folder.FromMappedDirectory)
                .FirstOrDefault();
        }

        private static string[] Archives()
        {
            using var player = new AndroidJavaClass("com.unity3d.player.UnityPlayer");
            using AndroidJavaObject activity = player.GetStatic<AndroidJavaObject>("currentActivity");
            using AndroidJavaObject app = activity.Call<AndroidJavaObject>("getApplicationInfo");
            string[] splits = app.Get<string[]?>("splitSourceDirs") ?? Array.Empty<string>();
            return splits.Prepend(app.Get<string>("sourceDir")).Append(Application.dataPath).Distinct().Where(File.Exists).ToArray();
        }

        private static string[] AbsentPacks() =>
            AndroidAssetPacks.GetCoreUnityAssetPackNames().Where(pack => string.IsNullOrEmpty(AndroidAssetPacks.GetAssetPackPath(pack))).ToArray();

        private static FileNotFoundException NotFound() => new(AbsentPacks().FirstOrDefault() is string pack
            ? $"The asset pack {pack} has not been downloaded yet. StreamingContent.OpenAsync waits for it."
            : $"StreamingAssets/{StreamingContent.FolderName} is neither in an asset pack nor in {string.Join(" or ", Archives())}.");

        private static Task DownloadAsync(string pack)
        {
            var done = new TaskCompletionSource<bool>();
            // Play's dialog is shown once. A player who declines it gets the pack on Wi-Fi.
            bool hasAsked = false;
            AndroidAssetPacks.DownloadAssetPackAsync(new[] { pack }, info =>
            {
                if (info.status == AndroidAssetPackStatus.Completed)
                    done.TrySetResult(true);
                else if (info.status is AndroidAssetPackStatus.Failed or AndroidAssetPackStatus.Canceled or AndroidAssetPackStatus.Unknown)
                    done.TrySetException(new IOException($"The asset pack {pack} was not downloaded: {info.status}, {info.error}."));
                else if (!hasAsked && NeedsConsent(info.status))
                {
                    hasAsked = true;
                    AskForConsent();
                }
            });
            return done.Task;
        }

#if UNITY_6000_5_OR_NEWER
        private static bool NeedsConsent(AndroidAssetPackStatus status) =>
            status is AndroidAssetPackStatus.WaitingForWifi or AndroidAssetPackStatus.RequiresUserConfirmation;

        private static void AskForConsent() => AndroidAssetPacks.ShowConfirmationDialogAsync(_ => { });
#else
        private static bool NeedsConsent(AndroidAssetPackStatus status) => status == AndroidAssetPackStatus.WaitingForWifi;

        private static void AskForConsent() => AndroidAssetPacks.RequestToUseMobileDataAsync(_ => { });
#endif
    }
}
#endif
