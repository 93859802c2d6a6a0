using System.IO;
using Levelpack.Editor;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    /// <summary>A Unity project with strings, pictures and sounds. Its German is model-translated.</summary>
    internal static class TestProject
    {
        public const string Voice = "voice/line #1 + 50%.mp3";

        public static void Write(string root)
        {
            Save(root, "levelpack.toml", "default-language = \"de\"\n[strings]\nsource = \"en\"\nassets = \"art\"\n");
            Save(root, "strings/ui.csv", "key,en,de,fr\nplay,Play,Spielen,\nwords,\"{count, plural, one {# word} other {# words}}\",{count} Wörter,\n");
            Save(root, "strings/Story/Act 1/lines.csv", "key,en,de\nopening,Once\\nupon a time,Es war einmal\n");
            Save(root, "art/en/Title.png", "PNG English");
            Save(root, "art/de/Title.png", "PNG German");
            Save(root, "art/en/broken.png", "No picture");
            Save(root, "art/en/broken.wav", "No sound");
            Save(root, $"art/en/{Voice}", "MPEG English");
            Save(root, $"art/de/{Voice}", "MPEG German");
            Save(root, "art/en/music.ogg", "OGGVORBIS music");
            Build(root, Project.Output);
        }

        public static void Build(string root, string output) => True(Packer.TryBuild(Player.Package, root, output, out string messages), messages);

        public static void Save(string root, string path, string text)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(Path.Combine(root, path)));
            File.WriteAllText(Path.Combine(root, path), text);
        }
    }
}
