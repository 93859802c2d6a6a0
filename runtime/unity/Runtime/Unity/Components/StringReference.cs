#nullable enable
using System;
using UnityEngine;

namespace Levelpack
{
    /// <summary>A string's key and its catalog. As a field of any script, it has a key picker in the Inspector.</summary>
    [Serializable]
    public struct StringReference
    {
        [SerializeField] private string? key;
        [SerializeField] private string? subfolder;

        /// <summary>A key in the catalog of a subfolder, such as <c>story</c>, or else in the main one.</summary>
        public StringReference(string key, string subfolder = "") => (this.key, this.subfolder) = (key, subfolder);

        /// <summary>The key. It is empty if none has been picked.</summary>
        public readonly string Key => key ?? "";

        /// <summary>The catalog's subfolder. It is empty for the main one.</summary>
        public readonly string Subfolder => subfolder ?? "";

        /// <summary>A key of the main catalog.</summary>
        public static implicit operator StringReference(string key) => new(key);
    }
}
