#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

namespace Levelpack.Editor
{
    /// <summary>Has the packer list the keys of the string files as they are now, with their source texts.</summary>
    internal static class KeyList
    {
        /// <summary>The tag for "undetermined". Nothing is translated into it, so each text falls back to the source language.</summary>
        private const string NoLanguage = "und";

        public static Choices Read(string packageRoot, string projectRoot)
        {
            string tables = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"levelpack-keys-{Guid.NewGuid()}")).FullName;
            try
            {
                string export = $"export {Packer.ConfigName} --format table --language {NoLanguage} -o \"{tables}\"";
                return Packer.TryCommand(packageRoot, projectRoot, export, out string messages)
                    ? new Choices(ReadTables(tables), StringComparer.Ordinal, "No string has this key.")
                    : new Choices(Array.Empty<Choice>(), StringComparer.Ordinal, $"The keys cannot be listed. {FirstError(messages)}");
            }
            finally
            {
                Directory.Delete(tables, recursive: true);
            }
        }

        private static IEnumerable<Choice> ReadTables(string tables) =>
            from path in Directory.EnumerateFiles(tables, "*.tab", SearchOption.AllDirectories)
            let subfolder = Path.GetDirectoryName(Path.GetRelativePath(tables, path))!.Replace('\\', '/')
            from line in File.ReadLines(path)
            let cells = line.Split('\t')
            where cells.Length == 2
            select new Choice(subfolder, Unpadded(cells[0]), Unescaped(cells[1]));

        /// <summary>A table has a picture in place of white space at either end of a key.</summary>
        private static string Unpadded(string key) =>
            Regex.Replace(key, "^[␠␉␊]|[␠␉␊]$|␍", picture => ((char)(picture.Value[0] - '␀')).ToString());

        private static string Unescaped(string text) =>
            Regex.Replace(text, @"\\(.)", escape => escape.Groups[1].Value switch { "n" => "\n", "r" => "", "t" => "\t", var other => other });

        private static string FirstError(string messages) =>
            messages.Split('\n').FirstOrDefault(line => line.Contains("error[", StringComparison.Ordinal)) ?? messages;
    }
}
