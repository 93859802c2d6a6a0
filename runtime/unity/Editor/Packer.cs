#nullable enable
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Levelpack.Editor
{
    /// <summary>Runs the <c>levelpack</c> executable. It needs nothing of Unity's.</summary>
    internal static class Packer
    {
        public const string ConfigName = "levelpack.toml";

        private static bool IsWindows => RuntimeInformation.IsOSPlatform(OSPlatform.Windows);

        /// <summary>Builds a project into a folder below it, and gives the warnings and errors.</summary>
        public static bool TryBuild(string packageRoot, string projectRoot, string output, out string messages) =>
            TryCommand(packageRoot, projectRoot, $"build {ConfigName} -o \"{output}\"", out messages);

        /// <summary>Runs a command in the project's folder, and gives the warnings and errors.</summary>
        public static bool TryCommand(string packageRoot, string projectRoot, string arguments, out string messages)
        {
            try
            {
                return TryRun(Locate(packageRoot), arguments, projectRoot, out messages);
            }
            catch (Win32Exception error)
            {
                // This counts as a failed build, so that Unity does not go on with stale data.
                messages = $"levelpack could not start: {error.Message}";
                return false;
            }
        }

        /// <summary>The path of a script that <paramref name="build"/> added or changed, or null.</summary>
        public static string? ScriptWrittenBy(Action build, string projectRoot)
        {
            var before = Scripts(projectRoot).ToList();
            build();
            return Scripts(projectRoot).Except(before).Select(script => script.Path).FirstOrDefault();
        }

        private static IEnumerable<(string Path, DateTime Written)> Scripts(string projectRoot) =>
            from folder in new[] { Path.Combine(projectRoot, "Assets"), Path.Combine(projectRoot, "Packages") }
            where Directory.Exists(folder)
            from path in Directory.EnumerateFiles(folder, "*.cs", SearchOption.AllDirectories)
            select (Path.GetRelativePath(projectRoot, path), File.GetLastWriteTimeUtc(path));

        /// <summary>The package's own executable, or else the one on the PATH.</summary>
        private static string Locate(string packageRoot)
        {
            string system = IsWindows ? "windows" : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "macos" : "linux";
            string name = IsWindows ? "levelpack.exe" : "levelpack";
            string folder = Path.GetFullPath(Path.Combine(packageRoot, "Tools~", system));
            if (!File.Exists(Path.Combine(folder, name)))
                return name;
            // Unpacking the package may have lost the permission. If this fails, so will the run.
            if (!IsWindows)
                TryRun("chmod", $"+x {name}", folder, out _);
            return Path.Combine(folder, name);
        }

        private static bool TryRun(string program, string arguments, string directory, out string messages)
        {
            using Process process = Process.Start(new ProcessStartInfo(program, arguments)
            {
                WorkingDirectory = directory,
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardErrorEncoding = Encoding.UTF8,
            })!;
            // The table of sizes is dropped as it comes, so that a full pipe never stalls the packer.
            process.BeginOutputReadLine();
            messages = process.StandardError.ReadToEnd().Trim();
            process.WaitForExit();
            return process.ExitCode == 0;
        }
    }
}
