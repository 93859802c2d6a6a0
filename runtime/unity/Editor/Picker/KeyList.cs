#nullable enable
using System;
using System.IO;
using System.Linq;
using UnityEngine;

namespace Levelpack.Editor
{
    /// <summary>Has the packer list the keys of the string files as they are now, with their source texts.</summary>
    internal static class KeyList
    {
        public static Choices Read(string packageRoot, string projectRoot)
        {
            string folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"levelpack-keys-{Guid.NewGuid()}")).FullName;
            try
            {
                if (!Packer.TryCommand(packageRoot, projectRoot, $"export {Packer.ConfigName} --format keys -o \"{folder}\"", out string messages))
                    return new Choices(Array.Empty<Choice>(), StringComparer.Ordinal, $"The keys cannot be listed. {FirstError(messages)}");
                Entry[] keys = JsonUtility.FromJson<Listing>(File.ReadAllText(Path.Combine(folder, "keys.json"))).keys;
                return new Choices(keys.Select(entry => new Choice(entry.subfolder, entry.key, entry.text)), StringComparer.Ordinal, "No string has this key.");
            }
            finally
            {
                Directory.Delete(folder, recursive: true);
            }
        }

        private static string FirstError(string messages) =>
            messages.Split('\n').FirstOrDefault(line => line.Contains("error[", StringComparison.Ordinal)) ?? messages;

        [Serializable]
        private sealed class Listing
        {
            public Entry[] keys = Array.Empty<Entry>();
        }

        [Serializable]
        private sealed class Entry
        {
            public string subfolder = "", key = "", text = "";
        }
    }
}
