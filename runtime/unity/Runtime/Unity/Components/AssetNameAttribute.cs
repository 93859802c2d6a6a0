#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Levelpack
{
    /// <summary>Gives a string field a picker of the build's assets in the Inspector.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class AssetNameAttribute : PropertyAttribute
    {
        /// <summary>Offers the files with these extensions, such as <c>.png</c>, or else all.</summary>
        public AssetNameAttribute(params string[] extensions) => Extensions = extensions;

        /// <summary>The extensions that are offered.</summary>
        public IReadOnlyList<string> Extensions { get; }
    }
}
