using System.Collections.Generic;
using System.IO;
using System.Linq;
using Levelpack.Editor;
using UnityEngine;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    internal static class AssetTests
    {
        public static void APictureReplacesAndReleasesTheLast() => Player.Play(player =>
        {
            GameContent content = StreamingContent.Open();
            LocalizedPicture picture = Player.Add<LocalizedPicture>();
            var seen = new List<string>();
            picture.OnSprite.AddListener(sprite => seen.Add(sprite.texture.Content));
            picture.OnTexture.AddListener(texture => seen.Add(texture.Content));
            picture.Asset = "TITLE.png";
            // French falls back to the file that is on show.
            content.SetLanguage("fr");
            content.SetLanguage("de");
            Equal("PNG English|PNG English|PNG German|PNG German", string.Join("|", seen));
            Equal("PNG German", Alive(player));
            Sprite german = picture.Value;
            picture.enabled = false;
            picture.enabled = true;
            Equal((6, german), (seen.Count, picture.Value));
            Object.Destroy(picture);
            Equal("", Alive(player));
            Equal(0, player.Objects.OfType<Sprite>().Count());
        });

        public static void TheLastOfOverlappingLoadsWins() => Player.Play(player =>
        {
            player.Platform = RuntimePlatform.WebGLPlayer;
            LocalizedPicture picture = Player.Add<LocalizedPicture>();
            picture.Asset = "title.png";
            player.Settle(slow: "assets/en");
            Switch(player, "de", slow: "assets/en");
            player.Settle();
            Equal(("PNG German", "PNG German"), (picture.Value.texture.Content, Alive(player)));

            // Going back to the file on show must overtake the load as well.
            Switch(player, "en", slow: "assets/en");
            Switch(player, "de", slow: "assets/en");
            player.Settle();
            Equal(("PNG German", "PNG German"), (picture.Value.texture.Content, Alive(player)));

            Switch(player, "en", slow: "assets/en");
            Object.Destroy(picture);
            player.Settle();
            Equal("", Alive(player));
        });

        public static void AMissingOrBrokenFileGivesNull() => Player.Play(player =>
        {
            StreamingContent.Open();
            LocalizedPicture picture = Player.Add<LocalizedPicture>();
            foreach (string bad in new[] { "gone.png", "broken.png", "\ud800.png" })
            {
                picture.Asset = "title.png";
                picture.Asset = bad;
                player.ExpectError(bad, picture);
                Equal((null, ""), (picture.Value, Alive(player)));
            }
            LocalizedSound sound = Player.Add<LocalizedSound>();
            sound.Asset = "broken.wav";
            player.Settle();
            player.ExpectError("broken.wav", sound);
            Equal((null, ""), (sound.Value, Alive(player)));
        });

        public static void ASoundComesFromTheBuildOrItsUpdate() => Player.Play(player =>
        {
            TestProject.Save(player.Root, $"art/de/{TestProject.Voice}", "MPEG newer German");
            string config = Path.Combine(player.Root, Packer.ConfigName);
            File.WriteAllText(config, "version = 2\n" + File.ReadAllText(config));
            TestProject.Build(player.Root, "Saved/levelpack");
            LocalizedSound sound = Player.Add<LocalizedSound>();
            var seen = new List<string>();
            sound.OnClip.AddListener(clip => seen.Add(clip.Content));
            sound.Asset = TestProject.Voice;
            player.Settle();
            Switch(player, "de");
            Equal(("MPEG English|MPEG newer German", "MPEG newer German"), (string.Join("|", seen), Alive(player)));
        });

        public static void ASoundWaitsForTheBrowserToDecodeIt() => Player.Play(player =>
        {
            player.Platform = RuntimePlatform.WebGLPlayer;
            LocalizedSound sound = Player.Add<LocalizedSound>();
            sound.Asset = TestProject.Voice;
            player.Settle();
            Equal(null, sound.Value);
            Equal($"?v={ChecksumOf(player, $"assets/en/{TestProject.Voice}"):x16}", player.Requests.Last().url[^19..]);
            player.Objects.OfType<AudioClip>().Single().loadState = AudioDataLoadState.Loaded;
            player.Frame();
            Equal("MPEG English", sound.Value.Content);

            Switch(player, "de");
            while (player.Frames < 100)
                player.Frame();
            player.ExpectError("as a sound", sound);
            Equal("", Alive(player));
        });

        public static void OggPlaysEverywhereButOnTheWeb() => Player.Play(player =>
        {
            LocalizedSound sound = Player.Add<LocalizedSound>();
            sound.Asset = "music.ogg";
            player.Settle();
            Equal("OGGVORBIS music", sound.Value.Content);
            player.Platform = RuntimePlatform.WebGLPlayer;
            _ = StreamingContent.OpenAsync();
            player.Settle();
            player.ExpectError("use MP3", sound);
        });

        public static void ASoundThatArrivesAfterPlayIsDestroyed() => Player.Play(player =>
        {
            StreamingContent.Open();
            LocalizedSound sound = Player.Add<LocalizedSound>();
            sound.Asset = TestProject.Voice;
            sound.Die();
            player.HasStopped = true;
            player.Settle();
            Equal((1, ""), (player.Requests.Count, Alive(player)));
        });

        public static void ASoundNeedsAFileOrAUrl() => Player.Play(player =>
        {
            Localized.Content = GameContent.Open(new Folder(path => File.ReadAllBytes(Path.Combine(player.Root, Project.Output, path))));
            LocalizedSound sound = Player.Add<LocalizedSound>();
            sound.Asset = TestProject.Voice;
            player.ExpectError("a file or a URL", sound);
        });

        private static ulong? ChecksumOf(Player player, string path)
        {
            using var manifest = new Interop.Manifest(Source.FromFile(Path.Combine(player.Root, Project.Output, Interop.Manifest.Path)));
            return manifest.Checksum(path);
        }

        private static void Switch(Player player, string language, string slow = null)
        {
            _ = Localized.Content.SetLanguageAsync(language);
            player.Settle(slow);
        }

        /// <summary>The pictures and sounds that are left after this frame.</summary>
        private static string Alive(Player player)
        {
            player.Frame();
            return string.Join("|", player.Objects.OfType<Texture>().Select(texture => texture.Content).Concat(player.Objects.OfType<AudioClip>().Select(clip => clip.Content)));
        }
    }
}
