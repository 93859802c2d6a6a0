using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    internal static class GameContentTests
    {
        public static void OpensInTheBestLanguage()
        {
            string Chosen(params string[] locales)
            {
                using var content = GameContent.Open(Folder.FromMappedDirectory(Game), locales);
                return content.Language.Tag;
            }
            Equal(("pt-BR", "ar", "en", "en"), (Chosen("pt_BR.UTF-8"), Chosen(null, "", "ko", "ar-EG"), Chosen("ko"), Chosen()));
        }

        public static void SwitchesLevelsAndStringsTogether()
        {
            using var content = GameContent.Open(Folder.FromDirectory(Game), "en");
            True(content.Languages.Any(language => language is { Tag: "ar", Name: "العربية", IsRightToLeft: true }));
            var seen = new List<string>();
            content.LanguageChanged += language => seen.Add($"{language.Tag} {content.Levels.Language} {content.Strings["play"]}");
            Catalog before = content.Strings;
            content.SetLanguage("ar");
            Equal("كان يا ما كان", content.OpenStrings("story")[Keys.StoryOpening]);
            content.ShowKeys = true;
            content.SetLanguage("pt");
            Equal("ar ar العب|pt-BR en play", string.Join("|", seen));
            Equal("Play", before["play"]);
            Throws<FileNotFoundException>(() => content.OpenLevels("weekly"));
        }

        public static void AFailedSwitchChangesNothing()
        {
            using var content = GameContent.Open(new Folder(path => Source.FromFile(InGame(path == "ar.lcat" ? "ar.lpak" : path))));
            int changes = 0;
            content.LanguageChanged += _ => changes++;
            Fails(Status.WrongFileType, () => content.SetLanguage("ar"));
            Fails(Status.NoSuchLanguage, () => content.SetLanguage("ko"));
            Equal((0, "en", "en", "Play"), (changes, content.Language.Tag, content.Levels.Language, content.Strings["play"]));
        }

        public static async Task TheLastOfOverlappingSwitchesWins()
        {
            var slowFile = new TaskCompletionSource<bool>();
            Folder folder = Folder.FromDownloads(async path =>
            {
                await (path == "ar.lpak" ? slowFile.Task : Task.CompletedTask);
                return File.ReadAllBytes(InGame(path));
            });
            Throws<InvalidOperationException>(() => GameContent.Open(folder));
            using GameContent content = await GameContent.OpenAsync(folder, "en");
            Task<bool> slow = content.SetLanguageAsync("ar");
            True(await content.SetLanguageAsync("pt-BR"));
            slowFile.SetResult(true);
            True(!await slow);
            Equal("Jogar", content.Strings["play"]);
            True(await content.SetLanguageAsync("en"));
            Equal("monday", (await content.OpenLevelsAsync("daily"))[0].Id);
        }

        public static void UseAfterDisposeThrows()
        {
            var content = GameContent.Open(Folder.FromDirectory(Game));
            (Pack levels, Level level) = (content.Levels, content.Levels[0]);
            content.Dispose();
            content.Dispose();
            Throws<ObjectDisposedException>(() => _ = content.Strings);
            Throws<ObjectDisposedException>(() => content.SetLanguage("ar"));
            Throws<ObjectDisposedException>(() => _ = levels[0]);
            Equal("007", Level.FromBytes(level.ToBytes()).Id);
        }
    }
}
