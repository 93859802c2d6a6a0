#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.IMGUI.Controls;
using UnityEngine;

namespace Levelpack.Editor
{
    /// <summary>The list that a picker opens, with Unity's search field and a submenu for each subfolder.</summary>
    internal sealed class ChoiceDropdown : AdvancedDropdown
    {
        private readonly string title;
        private readonly IEnumerable<Choice> choices;
        private readonly Action<Choice> pick;

        public ChoiceDropdown(string title, IEnumerable<Choice> choices, Action<Choice> pick) : base(new AdvancedDropdownState())
        {
            (this.title, this.choices, this.pick) = (title, choices, pick);
            minimumSize = new Vector2(320, 320);
        }

        protected override AdvancedDropdownItem BuildRoot()
        {
            var root = new AdvancedDropdownItem(title);
            foreach (IGrouping<string, Choice> subfolder in choices.GroupBy(choice => choice.Subfolder).OrderBy(group => group.Key.Length == 0))
            {
                AdvancedDropdownItem parent = root;
                if (subfolder.Key.Length > 0)
                    root.AddChild(parent = new AdvancedDropdownItem(subfolder.Key));
                foreach (Choice choice in subfolder)
                    parent.AddChild(new Item(choice));
            }
            return root;
        }

        protected override void ItemSelected(AdvancedDropdownItem item)
        {
            if (item is Item picked)
                pick(picked.Choice);
        }

        private sealed class Item : AdvancedDropdownItem
        {
            public Item(Choice choice) : base(choice.Caption) => Choice = choice;

            public Choice Choice { get; }
        }
    }
}
