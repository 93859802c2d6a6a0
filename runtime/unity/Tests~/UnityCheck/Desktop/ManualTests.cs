using System;
using System.Collections.Generic;
using System.Reflection;
using System.Threading.Tasks;
using Levelpack.Basics;
using UnityEngine;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    /// <summary>The manual's examples and the sample, in the sample game. CI writes those of docs/guides/unity.md into <see cref="Examples"/>.</summary>
    internal static partial class ManualTests
    {
        public static void TheExamplesRun() => Player.Play(Game, player =>
        {
            True(Examples().IsCompletedSuccessfully);
            Equal("Right|An empty cell|Word Wheel|3 words found|Wortrad|3 Wörter gefunden", string.Join("|", player.Drawn));
        });

        public static void TheComponentsExampleRuns() => Player.Play(Game, player =>
        {
            LocalizedText label = Player.Add<LocalizedText>();
            label.SetKey("words.found");
            ScoreLabel score = Player.Add<ScoreLabel>();
            typeof(ScoreLabel).GetField("label", BindingFlags.Instance | BindingFlags.NonPublic).SetValue(score, label);
            score.ShowScore(3);
            player.Settle();
            Equal("3 words found", label.Value);
            score.ChooseLanguage("de");
            Equal("3 Wörter gefunden", label.Value);
            score.ShowBonus("GOLD");
            True(label.Value.Contains("GOLD"), label.Value);
        });

        public static void TheSampleKeepsProgressForEachLanguage() => Player.Play(Game, player =>
        {
            WordWheel sample = Player.Add<WordWheel>();
            sample.Send("Start");
            string After(string click)
            {
                player.Clicked = click;
                sample.Send("OnGUI");
                player.Clicked = null;
                player.Drawn.Clear();
                sample.Send("OnGUI");
                return $"{player.Drawn[0]}|{player.Drawn[1].Split(' ')[1]}";
            }
            Equal(("Word Wheel|2", "Wortrad|1", "Word Wheel|2"), (After("Next level"), After("Deutsch"), After("English")));
            Equal("No words found", player.Drawn[2]);
        });

        private static partial Task Examples();

        private static void Show(string text) => GUILayout.Label(text);

        private static void Show(ReadOnlySpan<char> text) => Show(text.ToString());

        private static void Place(IReadOnlyList<string> tiles, Direction direction, int x, int y) => Place(string.Concat(tiles), direction, x, y);

        private static void Place(ReadOnlySpan<char> word, Direction direction, int x, int y) => True(!word.IsEmpty, $"no word lies {direction} at {x}, {y}");
    }
}
