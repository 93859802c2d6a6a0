#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Levelpack.Editor
{
    /// <summary>A key or an asset that a picker offers.</summary>
    internal sealed class Choice
    {
        private const int MaxCaption = 120;

        public Choice(string subfolder, string name, string description) => (Subfolder, Name, Description) = (subfolder, name, description);

        public string Subfolder { get; }

        public string Name { get; }

        public string Description { get; }

        /// <summary>Its line in the list, which is also what the search looks at.</summary>
        public string Caption
        {
            get
            {
                string line = Regex.Replace($"{(Subfolder.Length == 0 ? "" : Subfolder + "/")}{Name}  —  {Description}", @"\s", " ");
                return line.Length <= MaxCaption ? line : line.Substring(0, MaxCaption - (char.IsLowSurrogate(line[MaxCaption]) ? 1 : 0)) + "…";
            }
        }
    }

    /// <summary>All that a picker offers. It needs nothing of Unity's.</summary>
    internal sealed class Choices
    {
        private readonly ILookup<string, Choice> byName;
        private readonly string whenMissing;

        public Choices(IEnumerable<Choice> all, StringComparer names, string whenMissing)
        {
            All = all.OrderBy(choice => choice.Subfolder, StringComparer.Ordinal).ThenBy(choice => choice.Name, StringComparer.Ordinal).ToArray();
            (byName, this.whenMissing) = (All.ToLookup(choice => choice.Name, names), whenMissing);
        }

        public IReadOnlyList<Choice> All { get; }

        /// <summary>What the Inspector says below a field with this value.</summary>
        public (string Text, bool IsWarning) Describe(string subfolder, string name) =>
            byName[name].FirstOrDefault(choice => choice.Subfolder == subfolder) is Choice found ? (found.Description, false)
            : name.Length == 0 && All.Count > 0 ? ("Nothing is picked.", false)
            : (whenMissing, true);
    }
}
