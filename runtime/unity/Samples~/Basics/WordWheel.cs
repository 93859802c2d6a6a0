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

        // A StringReference has a key picker in the Inspector.
        [SerializeField] private StringReference titleKey = "game.title";

        private readonly HashSet<Word> found = new();
        private readonly List<int> chosen = new();
        private LocalizedText title = null!, counter = null!, score = null!;
        private GameContent? content;
        private Level? level;

        // Each language has its own puzzles, and so its own progress.
        private string LevelPreference => $"level.{content!.Levels.Language}";

        private async void Start()
        {
            // In a scene, you would add these in the Inspector and connect each one's On Text to a text component.
            (title, counter, score) = (AddLabel(titleKey), AddLabel("level.counter"), AddLabel("words.found"));
            GameContent opened = await StreamingContent.OpenAsync(PlayerPrefs.GetString(LanguagePreference));
            // The scene may have closed meanwhile.
            if (this == null)
            {
                opened.Dispose();
                return;
            }
            content = opened;
            content.LanguageChanged += language =>
            {
                PlayerPrefs.SetString(LanguagePreference, language.Tag);
                Resume(opened.Levels);
            };
            Resume(opened.Levels);
        }

        private void OnDestroy() => content?.Dispose();

        private void OnGUI()
        {
            if (content == null || level == null)
                return;
            GUILayout.Label(title.Value);
            DrawLanguages(content);
            GUILayout.Label(counter.Value);
            GUILayout.Label(score.Value);
            GUILayout.Label(string.Join(" ", found.Select(word => word.Spelling)));
            DrawWheel(level, content.Strings);
            GUI.enabled = level.Words.All(word => word.Role == Role.Bonus || found.Contains(word));
            if (GUILayout.Button(content.Strings["action.next"]))
                Play(content.Levels[(level.Index + 1) % content.Levels.Count]);
        }

        private LocalizedText AddLabel(StringReference key)
        {
            LocalizedText label = gameObject.AddComponent<LocalizedText>();
            label.SetKey(key);
            return label;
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
            if (shown.Find(guess) is Word word && found.Add(word))
                score.SetArguments(("count", found.Count));
            chosen.Clear();
        }

        private void Resume(Pack levels) => Play(levels.TryGetById(PlayerPrefs.GetString(LevelPreference), out Level? saved) ? saved : levels[0]);

        private void Play(Level next)
        {
            level = next;
            found.Clear();
            chosen.Clear();
            PlayerPrefs.SetString(LevelPreference, next.Id);
            counter.SetArguments(("level", next.Index + 1), ("total", content!.Levels.Count));
            score.SetArguments(("count", 0));
        }
    }
}
