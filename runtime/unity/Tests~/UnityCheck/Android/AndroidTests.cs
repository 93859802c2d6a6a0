using System;
using System.IO;
using System.IO.Compression;
using System.Threading.Tasks;
using Levelpack.Editor;
using UnityEngine;
using UnityEngine.Android;
using static Levelpack.Tests.Runner;
using static UnityEngine.Android.AndroidAssetPackStatus;

namespace Levelpack.Tests
{
    internal static class AndroidTests
    {
        private const string Pack = "UnityStreamingAssetsPack";

        public static void ComponentsLoadFromInsideAnApk()
        {
            foreach (CompressionLevel compression in new[] { CompressionLevel.NoCompression, CompressionLevel.Optimal })
            {
                OnPhone(player =>
                {
                    AndroidJavaObject.Members["splitSourceDirs"] = new[] { Apk(player, "split.apk", compression) };
                    // The build is in the APK, so the game's other pack must not hold it up.
                    AndroidAssetPacks.Paths["UnityDataAssetPack"] = "";
                    ExpectGerman(player, StreamingContent.OpenAsync());
                    Equal(null, AndroidAssetPacks.Report);
                });
            }
        }

        public static void FindsAFastFollowPackThatHasArrived() => OnPhone(player =>
        {
            AndroidAssetPacks.Paths["UnityDataAssetPack"] = player.Root;
            Arrive(player);
            ExpectGerman(player, Task.FromResult(StreamingContent.Open()));
        });

        public static void WaitsForAFastFollowPack() => OnPhone(player =>
        {
            AndroidAssetPacks.Paths[Pack] = "";
            True(Throws<FileNotFoundException>(() => StreamingContent.Open()).Message.Contains($"{Pack} has not been downloaded"));
            Task<GameContent> opening = StreamingContent.OpenAsync();
            Report(player, Pending, WaitingForWifi, WaitingForWifi, Downloading, Transferring);
            Equal((false, 1), (opening.IsCompleted, AndroidAssetPacks.Dialogs));
            Arrive(player);
            Report(player, Completed, Completed);
            ExpectGerman(player, opening);
        });

        public static void AFailedDownloadThrowsAndCanBeTriedAgain() => OnPhone(player =>
        {
            AndroidAssetPacks.Paths[Pack] = "";
            foreach (AndroidAssetPackStatus end in new[] { Failed, Canceled, Unknown })
            {
                Task<GameContent> failing = StreamingContent.OpenAsync();
                Report(player, Downloading, end);
                True(failing.Exception.InnerException is IOException error && error.Message.Contains($"{Pack} was not downloaded: {end}"));
            }
            Task<GameContent> opening = StreamingContent.OpenAsync();
            Arrive(player);
            Report(player, Completed);
            ExpectGerman(player, opening);
        });

        public static void SaysWhereItLooked() => OnPhone(player =>
            True(StreamingContent.OpenAsync().Exception.InnerException is FileNotFoundException error && error.Message.Contains("base.apk")));

        private static void OnPhone(Action<Player> test) => Player.Play(player =>
        {
            AndroidAssetPacks.Paths.Clear();
            (AndroidAssetPacks.Report, AndroidAssetPacks.Dialogs) = (null, 0);
            AndroidJavaObject.Members["toLanguageTag"] = "de-AT";
            AndroidJavaObject.Members["sourceDir"] = Apk(player, "base.apk", null);
            AndroidJavaObject.Members["splitSourceDirs"] = null;
            test(player);
        });

        /// <summary>Without a compression level, it lacks the build.</summary>
        private static string Apk(Player player, string name, CompressionLevel? compression)
        {
            string path = Path.Combine(player.Root, name), build = Path.Combine(player.Root, Project.Output);
            using var archive = new ZipArchive(File.Create(path), ZipArchiveMode.Create);
            archive.CreateEntry("AndroidManifest.xml");
            foreach (string file in compression == null ? Array.Empty<string>() : Directory.GetFiles(build, "*", SearchOption.AllDirectories))
            {
                using Stream entry = archive.CreateEntry($"assets/levelpack/{Path.GetRelativePath(build, file)}", compression.Value).Open();
                entry.Write(File.ReadAllBytes(file));
            }
            return path;
        }

        private static void Arrive(Player player) => AndroidAssetPacks.Paths[Pack] = Path.Combine(player.Root, "Assets/StreamingAssets");

        /// <summary>From another thread, since Unity does not say which one calls back.</summary>
        private static void Report(Player player, params AndroidAssetPackStatus[] statuses)
        {
            foreach (AndroidAssetPackStatus status in statuses)
                Task.Run(() => AndroidAssetPacks.Report(new AndroidAssetPackInfo { status = status })).Wait();
            player.Settle();
        }

        private static void ExpectGerman(Player player, Task<GameContent> opening)
        {
            (LocalizedText label, LocalizedPicture picture, LocalizedSound sound) = (Player.Add<LocalizedText>(), Player.Add<LocalizedPicture>(), Player.Add<LocalizedSound>());
            label.SetKey("play");
            (picture.Asset, sound.Asset) = ("title.png", TestProject.Voice);
            player.Settle();
            True(opening.IsCompletedSuccessfully);
            Equal(("Spielen", "PNG German", "MPEG German"), (label.Value, picture.Value.texture.Content, sound.Value.Content));
        }
    }
}
