#nullable enable
using System;
using UnityEngine;

namespace Levelpack
{
    /// <summary>The bytes of an imported <c>.lpak</c> or <c>.lcat</c>.</summary>
    public abstract class ImportedFile : ScriptableObject
    {
        [SerializeField, HideInInspector] private byte[] bytes = Array.Empty<byte>();

        /// <summary>The whole file. The importer sets it.</summary>
        public ReadOnlyMemory<byte> Bytes
        {
            get => bytes;
            set => bytes = value.ToArray();
        }
    }
}
