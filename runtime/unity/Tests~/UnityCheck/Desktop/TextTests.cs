using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Levelpack.Editor;
using UnityEngine;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    internal static class TextTests
    {
        private static readonly StringReference Opening = new("opening", "story/act 1");

        public static void FollowsLoadingSwitchingAndEnabling() => Player.Play(player =>
        {
            player.Platform = RuntimePlatform.WebGLPlayer;
            var seen = new List<string>();
            LocalizedText label = Label("play", seen.Add);
            Task<GameContent> opening = StreamingContent.OpenAsync();
            Equal(0, seen.Count);
            player.Settle();
            _ = opening.Result.SetLanguageAsync("de");
            player.Settle();
            label.enabled = false;
            _ = opening.Result.SetLanguageAsync("en");
            player.Settle();
            Equal("Play Spielen", string.Join(" ", seen));
            label.enabled = true;
            opening.Result.ShowKeys = true;
            Equal("Play Spielen Play play", string.Join(" ", seen));
            Equal(1, player.Requests.Count(request => request.url.Contains("manifest")));
        });

        public static void KeepsItsArguments() => Player.Play(player =>
        {
            GameContent content = StreamingContent.Open();
            LocalizedText label = Label("words");
            True(label.Value.StartsWith("{count, plural", StringComparison.Ordinal));
            Argument[] arguments = { ("count", 2) };
            label.SetArguments(arguments);
            arguments[0] = ("count", 9);
            Equal("2 words", label.Value);
            content.SetLanguage("de");
            Equal("2 Wörter", label.Value);
            label.SetKey("");
            Equal("", label.Value);
        });

        public static void OpensTheBuildIfTheGameDoesNot() => Player.Play(player =>
        {
            LocalizedText label = Label("play");
            player.Settle();
            Equal("Play", label.Value);
            GameContent byDefault = Localized.Content;
            StreamingContent.Open("de");
            Equal(("Spielen", true), (label.Value, byDefault.IsDisposed));
        });

        public static void TheGamesContentWinsOverASlowerDefault() => Player.Play(player =>
        {
            player.Platform = RuntimePlatform.WebGLPlayer;
            LocalizedText label = Label("play");
            player.Settle(slow: "en.lcat");
            _ = StreamingContent.OpenAsync("de");
            player.Settle(slow: "en.lcat");
            player.Settle();
            Equal("Spielen", label.Value);
        });

        public static void ReportsAMissingBuildOnce() => Player.Play(player =>
        {
            Directory.Delete(Path.Combine(player.Root, Project.Output), recursive: true);
            Label("play");
            Label("words");
            player.Settle();
            player.ExpectError("manifest.lman", null);
        });

        public static void AFailureStopsNoOtherLabel() => Player.Play(player =>
        {
            LocalizedText missing = Label("gone"), throwing = Label("play", _ => throw new InvalidOperationException("listener")), good = Label("play");
            GameContent content = StreamingContent.Open();
            content.LanguageChanged += _ => throw new InvalidOperationException("game");
            Throws<InvalidOperationException>(() => content.SetLanguage("de"));
            Equal(("gone", "Spielen"), (missing.Value, good.Value));
            Equal(2, player.Errors.RemoveAll(error => error.Context == missing && error.Message.Contains("gone")));
            Equal(2, player.Errors.RemoveAll(error => error.Context == throwing && error.Message == "listener"));
            good.SetKey("words", ("wrong", 1));
            player.ExpectError("words", good);
            good.SetKey(new StringReference("play", "nowhere"));
            player.ExpectError("nowhere", good);
        });

        public static void AListenerMayChangeLabels() => Player.Play(player =>
        {
            LocalizedText first = null, second = null;
            first = Label("play", text =>
            {
                second.enabled = false;
                if (text == "Play")
                    first.SetKey("words", ("count", 1));
            });
            string last = null;
            first.OnText.AddListener(text => last = text);
            second = Label("play");
            StreamingContent.Open();
            Equal(("1 word", null), (last, second.Value));
        });

        public static void SharesASubfoldersCatalogAndDropsOvertakenLoads() => Player.Play(player =>
        {
            player.Platform = RuntimePlatform.WebGLPlayer;
            LocalizedText one = Label(Opening), other = Label(Opening);
            player.Settle(slow: "story");
            Task<Catalog> english = Localized.Shared.StringsAsync(Opening.Subfolder);
            _ = Localized.Content.SetLanguageAsync("de");
            player.Settle(slow: "en.lcat");
            player.Settle();
            Equal(("Es war einmal", "Es war einmal"), (one.Value, other.Value));
            Equal(2, player.Requests.Count(request => request.url.Contains("story")));
            Throws<ObjectDisposedException>(() => english.Result.Get("opening"));
        });

        public static void TriesAFailedDownloadAgain() => Player.Play(player =>
        {
            player.Platform = RuntimePlatform.WebGLPlayer;
            LocalizedText label = Label(Opening);
            player.Settle(slow: "story");
            player.Requests.Last().Answer(_ => throw new IOException("offline"));
            player.Settle();
            player.ExpectError("offline", label);
            label.SetKey(Opening);
            player.Settle();
            Equal("Once\nupon a time", label.Value);
        });

        public static void OutlivesItsContent() => Player.Play(player =>
        {
            player.Platform = RuntimePlatform.WebGLPlayer;
            LocalizedText label = Label("play"), loading = Label(Opening);
            player.Settle(slow: "story");
            Localized.Content.Dispose();
            player.Settle();
            label.SetKey("words", ("count", 5));
            Equal(("Play", null, null), (label.Value, loading.Value, Localized.Content));
            _ = StreamingContent.OpenAsync("de");
            player.Settle();
            Equal(("5 Wörter", "Es war einmal"), (label.Value, loading.Value));
        });

        public static void ASwitchOnAnotherThreadIsShownOnTheMainOne() => Player.Play(player =>
        {
            GameContent content = StreamingContent.Open();
            LocalizedText label = Label("play");
            Task.Run(() => content.SetLanguage("de")).Wait();
            Equal("Play", label.Value);
            player.Frame();
            Equal("Spielen", label.Value);
        });

        public static void NothingKeepsADestroyedLabel() => Player.Play(player =>
        {
            GameContent content = StreamingContent.Open();
            WeakReference destroyed = null;
            // On a thread of its own, since Mono keeps whatever an old stack frame points to.
            var thread = new Thread(() =>
            {
                LocalizedText label = Label(Opening);
                destroyed = new WeakReference(label);
                label.Die();
            });
            thread.Start();
            thread.Join();
            GC.Collect();
            True(!destroyed.IsAlive);
            GC.KeepAlive(content);
        });

        public static void TheNextPlayStartsAfresh() => Player.Play(first =>
        {
            first.Platform = RuntimePlatform.WebGLPlayer;
            LocalizedText label = Label("play");
            first.Settle();
            GameContent earlier = Localized.Content;
            _ = StreamingContent.OpenAsync("de");
            label.enabled = false;
            Player.CallAll<RuntimeInitializeOnLoadMethodAttribute>(typeof(Localized));
            Equal((null, true), (Localized.Content, earlier.IsDisposed));
            label.enabled = true;
            first.Settle(slow: "de.lcat");
            first.Settle();
            Equal(("Play", "en"), (label.Value, Localized.Content.Language.Tag));
        });

        private static LocalizedText Label(StringReference key, Action<string> listener = null)
        {
            LocalizedText label = Player.Add<LocalizedText>();
            label.OnText.AddListener(text => listener?.Invoke(text));
            label.SetKey(key);
            return label;
        }
    }
}
