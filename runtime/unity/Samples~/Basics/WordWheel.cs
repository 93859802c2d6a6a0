#nullable enable
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Levelpack.Basics
{
    /// <summary>A bare word-wheel game, drawn with IMGUI so that it needs no scene.</summary>
    public sealed class WordWheel : MonoBehaviour
    {
        private const string LanguagePreference = "language";

        private readonly HashSet<Word> found = new();
        private readonly List<int> chosen = new();
        private GameContent? content;
        private Level? level;

        private async void Start()
        {
            content = await StreamingContent.OpenAsync(PlayerPrefs.GetString(LanguagePreference));
            content.LanguageChanged += language =>
            {
                PlayerPrefs.SetString(LanguagePreference, language.Tag);
                Play(content.Levels.TryGetById(level!.Id, out Level? same) ? same : content.Levels[0]);
            };
            Play(content.Levels[0]);
        }

        private void OnDestroy() => content?.Dispose();

        private void OnGUI()
        {
            if (content == null || level == null)
                return;
            DrawLanguages(content);
            GUILayout.Label(content.Strings.Format("level.counter", ("level", level.Index + 1), ("total", content.Levels.Count)));
            GUILayout.Label(content.Strings.Format("words.found", ("count", found.Count)));
            GUILayout.Label(string.Join(" ", found));
            DrawWheel(level, content.Strings);
            GUI.enabled = level.Words.All(word => word.Role == Role.Bonus || found.Contains(word));
            if (GUILayout.Button(content.Strings["action.next"]))
                Play(content.Levels[(level.Index + 1) % content.Levels.Count]);
        }

        private static void DrawLanguages(GameContent content)
        {
            using var row = new GUILayout.HorizontalScope();
            foreach (Language language in content.Languages)
            {
                if (GUILayout.Button(language.Name))
                    Switch(content, language);
            }
        }

        // As async void, so that Unity logs a failure.
        private static async void Switch(GameContent content, Language language) => await content.SetLanguageAsync(language.Tag);

        private void DrawWheel(Level shown, Catalog strings)
        {
            string guess = string.Concat(chosen.Select(tile => shown.Letters[tile]));
            GUILayout.Label(guess);
            using var row = new GUILayout.HorizontalScope();
            for (int tile = 0; tile < shown.Letters.Count; tile++)
            {
                if (GUILayout.Button(shown.Letters[tile]) && !chosen.Contains(tile))
                    chosen.Add(tile);
            }
            if (!GUILayout.Button(strings["action.submit"]))
                return;
            if (shown.Find(guess) is Word word)
                found.Add(word);
            chosen.Clear();
        }

        private void Play(Level next)
        {
            level = next;
            found.Clear();
            chosen.Clear();
        }
    }
}
