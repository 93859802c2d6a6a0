using System;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    internal static class CatalogTests
    {
        public static void GivesStringsByKeyAndById()
        {
            using Catalog arabic = Catalog.Open(InGame("ar.lcat"));
            Equal(("ar", "العربية", true, 5), (arabic.Language, arabic.LanguageName, arabic.IsRightToLeft, arabic.Count));
            Equal(("العب", "العب"), (arabic["play"], arabic[Keys.Play]));
            Equal(("العب", "Halt", ""), (arabic.Translate("play|Go"), arabic.Translate("stop|Halt"), arabic.Translate("")));
            True(arabic.Contains("play") && !arabic.Contains(""));
            True(arabic.IsFallback(Keys.OnlyEnglish) && !arabic.IsFallback("play"));
            Equal("en", arabic.LanguageOf("only.english"));
            Equal("no string has this key (stop)", Fails(Status.NoSuchKey, () => arabic.Get("stop")));
            Fails(Status.StaleId, () => arabic.Get(Keys.StoryOpening));
            arabic.ShowKeys = true;
            Equal("[only.english!en] Not translated 🎲", arabic.Format(Keys.OnlyEnglish));
        }

        public static void FormatsEveryKindOfArgument()
        {
            using Catalog english = Catalog.Open(InGame("en.lcat"));
            Equal("1 word", english.Format("words", ("count", 1)));
            Equal("5,000,000,000 words", english.Format("words", ("count", 5_000_000_000)));
            Equal("1.0 words", english.Format("words", ("count", 1.0m)));
            Equal("-2.67 words", english.Format("words", Argument.Rounded("count", -8.0 / 3, 2)));
            Equal("33.33333333333333333 words", english.Format("words", ("count", 100m / 3)));
            Equal("Hello, {name} 🎲!", english.Format(Keys.Greeting, ("unused", 1), ("name", "{name} 🎲")));
            Equal("Hello, !", english.Format("greeting", ("name", "")));
            Equal("a b c 4", english.Format("order", ("3", 4), ("0", "a"), ("1", "b"), ("2", "c")));
            True(Fails(Status.MissingArgument, () => english.Format("greeting")).Contains("greeting"));
            string longName = new('語', 100_000);
            Equal($"Hello, {longName}!", english.Format("greeting", ("name", longName)));
        }

        public static void AShortSpanReportsTheLengthNeeded()
        {
            using Catalog english = Catalog.Open(InGame("en.lcat"));
            True(!english.TryGet("play", default, out int length) && length == 4);
            True(!english.TryFormat("words", new char[6], out length, ("count", 2)) && length == 7);
            var exact = new char[7];
            True(english.TryFormat("words", exact, out _, ("count", 2)));
            Equal("2 words", new string(exact));
        }

        public static void TheSpanApiMakesNoGarbage()
        {
            using Pack pack = Pack.Open(InGame("en.lpak")), respelled = Pack.Open(InGame("ar.lpak"));
            using Catalog catalog = Catalog.Open(InGame("ar.lcat"));
            var buffer = new LevelBuffer();
            var text = new char[64];
            void ReadEverything()
            {
                pack.Read(pack.IndexOf("tiles"), buffer);
                foreach (WordView word in buffer)
                    True(buffer.Find(word.Value) >= 0 && !buffer.Cell(word.X, word.Y).IsEmpty);
                respelled.Read(0, buffer);
                True(buffer[1].Spelling.SequenceEqual("حُبّ") && buffer.Find(buffer[1].Spelling) == 1);
                True(catalog.TryGet("play", text, out _) && catalog.TryGet(Keys.Play, text, out _));
                True(catalog.TryFormat("words", text, out _, ("count", 11)) && catalog.TryFormat(Keys.Words, text, out _, ("count", 1.5m)));
                True(catalog.TryFormat(Keys.Greeting, text, out _, ("name", "Ada")) && catalog.TryTranslate("play|Go", text, out _));
            }
            Equal(0, GarbageOf(ReadEverything));
            True(GarbageOf(() => catalog.Get("play")) > 0, "this runtime does not count allocations");
        }

        private static long GarbageOf(Action action)
        {
            action();
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int round = 0; round < 10_000; round++)
                action();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
