#nullable enable
using System;
using System.Threading.Tasks;
using Levelpack.Following;
using Levelpack.Interop;
using UnityEngine;
using UnityEngine.Events;

namespace Levelpack
{
    /// <summary>Keeps a label in the current language. Connect <see cref="OnText"/> to the <c>text</c> of any text component.</summary>
    [AddComponentMenu("Levelpack/Localized Text")]
    public sealed class LocalizedText : LocalizedBehaviour<string>
    {
        [SerializeField] private StringReference key;
        [SerializeField] private UnityEvent<string> onText = new();
        private Argument[] arguments = Array.Empty<Argument>();

        /// <summary>The string that it shows.</summary>
        public StringReference Key => key;

        /// <summary>Gets the text. If that cannot be had, it gets the key, and the Console says why.</summary>
        public UnityEvent<string> OnText => onText;

        /// <summary>Shows another string, with these arguments.</summary>
        public void SetKey(StringReference newKey, params Argument[] newArguments)
        {
            (key, arguments) = (newKey, (Argument[])Require.NotNull(newArguments, nameof(newArguments)).Clone());
            Refresh();
        }

        /// <summary>Fills in the message's arguments, in this language and the ones after it. Until then, it shows as its pattern.</summary>
        public void SetArguments(params Argument[] newArguments) => SetKey(key, newArguments);

        private protected override void Load(SharedContent shared, Slot<string> into) => into.Load(null, () => TextAsync(shared), key.Key);

        private protected override void Show(string? value) => onText.Invoke(value ?? "");

        private async Task<string?> TextAsync(SharedContent shared)
        {
            if (key.Key.Length == 0)
                return "";
            Catalog strings = await shared.StringsAsync(key.Subfolder);
            return arguments.Length == 0 ? strings[key.Key] : strings.Format(key.Key, arguments);
        }
    }
}
