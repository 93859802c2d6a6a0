using System;
using System.IO;
using System.Linq;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    // The CI step makes the archives beside the game, with zip and zipalign.
    internal static class SourceTests
    {
        public static void MapsAStoredEntry()
        {
            Pack pack = Pack.Open(Source.FromArchive(InGame("../stored.apk"), "assets/levelpack/largest/ru.lpak"));
            var buffer = new LevelBuffer();
            pack.Read(0, buffer);
            True(buffer.WordCount == 4095 && IsMapped("stored.apk"));
            pack.Dispose();
            Throws<FileNotFoundException>(() => Pack.Open(Source.FromArchive(InGame("../stored.apk"), "assets/xx.lpak")));
        }

        public static void ReadsACompressedEntry()
        {
            using Pack pack = Pack.Open(Source.FromArchive(InGame("../deflated.apk"), "assets/levelpack/largest/ru.lpak"));
            True(pack[0].Words.Count == 4095 && !IsMapped("deflated.apk"));
        }

        public static void FindsABuildInAnyOfAnAppsArchives()
        {
            foreach (string split in new[] { "../stored.apk", "../deflated.apk" })
            {
                using var content = GameContent.Open(Folder.FromArchives("assets/levelpack", InGame("../base.apk"), InGame(split)), "en");
                using Pack daily = content.OpenLevels("daily");
                var buffer = new LevelBuffer();
                daily.Read(0, buffer);
                Equal(("Play", "monday"), (content.Strings["play"], buffer.Id.ToString()));
            }
            Throws<FileNotFoundException>(() => GameContent.Open(Folder.FromArchives("assets/levelpack", InGame("../base.apk"))));
        }

        public static void MapsARangeAtAnyOffset() => InTemporaryFolder(folder =>
        {
            byte[] pack = File.ReadAllBytes(InGame("en.lpak"));
            foreach (int offset in new[] { 0, 1, 4095, 50_132 })
            {
                string path = Path.Combine(folder, $"at-{offset}");
                File.WriteAllBytes(path, new byte[offset].Concat(pack).ToArray());
                Equal("007", Pack.Open(Source.FromMappedRange(path, offset, pack.Length))[0].Id);
                Throws<EndOfStreamException>(() => Pack.OpenTrusted(Source.FromMappedRange(path, offset + 1, pack.Length)));
                Fails(Status.Truncated, () => Pack.Open(Source.FromMappedRange(path, offset, 0)));
            }
        });

        public static void BytesAndFilesMayChangeOnceOpen() => InTemporaryFolder(folder =>
        {
            byte[] bytes = File.ReadAllBytes(InGame("en.lpak"));
            string path = Path.Combine(folder, "en.lpak");
            File.WriteAllBytes(path, bytes);
            using Pack fromBytes = Pack.Open(bytes), fromFile = Pack.Open(path);
            Array.Clear(bytes, 0, bytes.Length);
            File.WriteAllText(path, "");
            Equal(("007", "007"), (fromBytes[0].Id, fromFile[0].Id));
        });
    }
}
