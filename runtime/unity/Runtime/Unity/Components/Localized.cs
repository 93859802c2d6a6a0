#nullable enable
using Levelpack.Following;
using UnityEngine;

namespace Levelpack
{
    /// <summary>What the components have in common. Use it on the main thread.</summary>
    public static class Localized
    {
        private static SharedContent? shared;

        /// <summary>
        /// The content that the components show: the last that <see cref="StreamingContent"/> opened, unless you set another.
        /// It is null until then, and once that is disposed. If a game neither opens nor sets one, the components open the build.
        /// </summary>
        public static GameContent? Content
        {
            get => Shared.Content;
            set => Shared.Content = value;
        }

        internal static SharedContent Shared => shared ??= new SharedContent(() => StreamingContent.OpenUnsharedAsync(null), Debug.LogException);

        /// <summary>Without domain reload, the Editor keeps static fields from one Play to the next.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void ForgetLastPlay()
        {
            shared?.Dispose();
            shared = null;
        }
    }
}
