using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using Levelpack.Editor;
using UnityEditor;
using UnityEditor.IMGUI.Controls;
using UnityEngine;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    internal static class PickerTests
    {
        public static void PicksAKeyForEachSelectedObject() => Player.Play(player =>
        {
            StreamingContent.Open();
            LocalizedText[] labels = { Player.Add<LocalizedText>(), Player.Add<LocalizedText>(), Player.Add<LocalizedText>() };
            Equal("None: Nothing is picked.", Draw(new KeyDrawer(), "key", labels));
            labels[1].SetKey("play");
            player.Clicked = "Pick";
            Equal("None: The selected objects differ.", Draw(new KeyDrawer(), "key", labels));
            Equal("story/act 1/opening  —  Once upon a time|play  —  Play|words  —  {count, plural, one {# word} other {# words}}", Offered());
            labels[2].Die();
            AdvancedDropdown.Shown.Select(null);
            AdvancedDropdown.Shown.Select(Leaves(AdvancedDropdown.Shown.Root).First());
            player.Settle();
            Equal(("Once\nupon a time", "Once\nupon a time", ""), (labels[0].Value, labels[1].Value, labels[2].Key.Key));
            Equal("None: Once\nupon a time", Draw(new KeyDrawer(), "key", labels[0], labels[1]));
        });

        public static void FlagsAKeyThatIsGone() => Player.Play(player =>
        {
            Localized.Content = null;
            Player.CallAll<InitializeOnLoadMethodAttribute>(typeof(Project));
            LocalizedText label = Player.Add<LocalizedText>();
            player.Typed = ("key", "opening");
            Equal("Warning: No string has this key.", Draw(new KeyDrawer(), "key", label));
            player.Typed = ("key", "play");
            Equal("None: Play", Draw(new KeyDrawer(), "key", label));
            player.Typed = default;
            TestProject.Save(player.Root, "strings/ui.csv", "key,en,de\nstart,Start,Los\n");
            EditorApplication.RegainFocus();
            Equal("Warning: No string has this key.", Draw(new KeyDrawer(), "key", label));
            TestProject.Save(player.Root, "strings/ui.csv", "key,en,de\nplay,{oops,\n");
            EditorApplication.RegainFocus();
            string note = Draw(new KeyDrawer(), "key", label);
            True(note.StartsWith("Warning: The keys cannot be listed. ", StringComparison.Ordinal) && note.Contains("ui.csv:2"), note);
        });

        public static void ListsEveryKeyAsTheGameKnowsIt() => Player.Play(player =>
        {
            File.AppendAllText(Path.Combine(player.Root, Packer.ConfigName), "[checks]\nmissing-asset = \"allow\"\n");
            TestProject.Save(player.Root, "strings/more.csv", $"key,en\nlong,x{string.Concat(Enumerable.Repeat("🎲", 99))}\npath,C:\\\\new\n");
            TestProject.Save(player.Root, "strings/po/en.po", string.Concat(
                from key in new[] { "Map: ", @"Two\nlines", @"a\tb", ";-)", "␠" } select $"msgid \"{key}\"\nmsgstr \"{key}\"\n\n"));
            True(BuildHook.Build());
            using GameContent content = StreamingContent.Open();
            Equal(10, Project.Keys.All.Count);
            foreach (Choice choice in Project.Keys.All)
            {
                using Catalog strings = content.OpenStrings(choice.Subfolder);
                Equal(strings[choice.Name], choice.Description);
                True(choice.Caption.Length <= 121 && !choice.Caption.Any(char.IsControl) && !char.IsHighSurrogate(choice.Caption.TrimEnd('…').Last()), choice.Caption);
            }
        });

        public static void OffersTheAssetsOfTheRightKind() => Player.Play(player =>
        {
            TestProject.Save(player.Root, $"{Project.Output}/assets/en/title.png.meta", "");
            Equal(5, Project.Assets.All.Count);
            LocalizedPicture picture = Player.Add<LocalizedPicture>();
            var drawer = new AssetDrawer { attribute = typeof(LocalizedPicture).GetField("asset", UnityEngine.Object.Declared).GetCustomAttribute<AssetNameAttribute>() };
            picture.Asset = "gone.png";
            player.Clicked = "Pick";
            True(Draw(drawer, "asset", picture).StartsWith("Warning: ", StringComparison.Ordinal));
            Equal("broken.png  —  en|title.png  —  de, en", Offered());
            AdvancedDropdown.Shown.Select(Leaves(AdvancedDropdown.Shown.Root).Last());
            Equal("title.png", picture.Asset);
            picture.Asset = "Title.PNG";
            Equal("None: de, en", Draw(drawer, "asset", picture));
        });

        /// <summary>Draws a field as the Inspector does, and gives the note below it.</summary>
        private static string Draw(PropertyDrawer drawer, string field, params UnityEngine.Object[] targets)
        {
            using var serialized = new SerializedObject(targets);
            drawer.OnGUI(default, serialized.FindProperty(field), new GUIContent(field));
            serialized.ApplyModifiedProperties();
            return Player.Current.Drawn.Last();
        }

        private static string Offered() => string.Join("|", Leaves(AdvancedDropdown.Shown.Root).Select(item => item.name));

        private static IEnumerable<AdvancedDropdownItem> Leaves(AdvancedDropdownItem item) => item.children.Any() ? item.children.SelectMany(Leaves) : new[] { item };
    }
}
