#nullable enable
using System.IO;
using UnityEditor;
using UnityEngine;
using PackageInfo = UnityEditor.PackageManager.PackageInfo;

namespace Levelpack.Editor
{
    /// <summary>The Unity project that is open: its folders, and what the pickers offer.</summary>
    internal static class Project
    {
        public const string Output = "Assets/StreamingAssets/" + StreamingContent.FolderName;

        private static Choices? keys, assets;

        public static string Root => Path.GetDirectoryName(Application.dataPath)!;

        /// <summary>Null if the package's files were copied into Assets.</summary>
        public static PackageInfo? Package => PackageInfo.FindForAssembly(typeof(Project).Assembly);

        public static string PackageRoot => Package?.resolvedPath ?? Root;

        public static bool HasConfig => File.Exists(Path.Combine(Root, Packer.ConfigName));

        public static Choices Keys => keys ??= KeyList.Read(PackageRoot, Root);

        public static Choices Assets => assets ??= AssetList.Read(Path.Combine(Root, Output));

        public static void ForgetChoices() => (keys, assets) = (null, null);

        /// <summary>The string files are edited in other programs, and lie outside Assets, where Unity does not watch them.</summary>
        [InitializeOnLoadMethod]
        private static void ForgetChoicesOnReturn() => EditorApplication.focusChanged += hasFocus =>
        {
            if (hasFocus)
                ForgetChoices();
        };
    }
}
