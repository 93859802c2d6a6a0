#nullable enable
using System;
using System.Collections.Generic;

namespace Levelpack.Interop
{
    /// <summary>A build's list of languages. The library does the matching.</summary>
    internal sealed class Manifest : IDisposable
    {
        public const string Path = "manifest.lman";

        private readonly OpenFile file;
        private readonly Language[] languages;

        public Manifest(Source source)
        {
            file = OpenFile.Open(source, FileKind.Manifest);
            languages = new Language[file.Count];
            for (int index = 0; index < languages.Length; index++)
                languages[index] = new Language(file, index);
        }

        public IReadOnlyList<Language> Languages => languages;

        public unsafe Language? Match(string? locale)
        {
            fixed (byte* utf8 = Scratch.Utf8(locale, out int length))
            {
                Status status = Native.levelpack_manifest_match(file, utf8, length, out int index);
                return status.Unless(Status.NoSuchLanguage) ? languages[index] : null;
            }
        }

        /// <summary>The match for the first locale that has one, or else the default language.</summary>
        public Language Choose(string?[] locales)
        {
            foreach (string? locale in Require.NotNull(locales, nameof(locales)))
            {
                if (Match(locale) is Language language)
                    return language;
            }
            Native.levelpack_manifest_default(file, out int index).Check();
            return languages[index];
        }

        public void Dispose() => file.Dispose();
    }
}
