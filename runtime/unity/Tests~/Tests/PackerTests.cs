using System;
using System.IO;
using Levelpack.Editor;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    internal static class PackerTests
    {
        public static void BuildsWithThePackagesOwnExecutable() => InTemporaryFolder(project =>
        {
            const string output = "Assets/Streaming Assets/levelpack";
            string package = Environment.GetEnvironmentVariable("LEVELPACK_PACKAGE");
            string levels = Path.Combine(Directory.CreateDirectory(Path.Combine(project, "levels")).FullName, "de.csv");
            File.WriteAllText(Path.Combine(project, Packer.ConfigName), "");
            File.WriteAllText(levels, "level,letters,word\n1,TÜR,TÜR\n");
            True(Packer.TryBuild(package, project, output, out string messages), messages);
            Equal("", messages);

            File.WriteAllText(levels, "level,letters,word\n1,TÜR,FÜR\n");
            True(!Packer.TryBuild(package, project, output, out messages));
            True(messages.Contains("de.csv") && messages.Contains("FÜR"), messages);
            using var content = GameContent.Open(Folder.FromDirectory(Path.Combine(project, output)));
            Equal("TÜR", content.Levels[0].Words[0].Value);
            Throws<FileNotFoundException>(() => _ = content.Strings);
        });

        public static void NoticesOnlyARealChangeOfTheKeyConstants() => InTemporaryFolder(project =>
        {
            string package = Environment.GetEnvironmentVariable("LEVELPACK_PACKAGE");
            string strings = Path.Combine(Directory.CreateDirectory(Path.Combine(project, "strings")).FullName, "ui.csv");
            File.WriteAllText(Path.Combine(project, Packer.ConfigName), "[code]\ncsharp = \"Assets/Keys.cs\"\n");
            string WrittenFor(string rows)
            {
                File.WriteAllText(strings, "key,en\n" + rows);
                return Packer.ScriptWrittenBy(() => True(Packer.TryBuild(package, project, "Assets/out", out string messages), messages), project);
            }

            Equal("Assets/Keys.cs", WrittenFor("play,Play\n"));
            Equal(null, WrittenFor("play,Play\n"));
            Equal(null, WrittenFor("play,Start\n"));
            Equal("Assets/Keys.cs", WrittenFor("play,Start\nstop,Stop\n"));
        });
    }
}
