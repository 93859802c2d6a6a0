// The rest of UnityEditor that the package uses. What is extern is only compiled against.
#pragma warning disable CS0626, CS0824, CA1003, CA1018, CA1707, CA1708, CA1710, CA1711, CA1715, CA1716, CA1720, CA1816
using System;

namespace UnityEditor
{
    public sealed class MenuItem : Attribute { public MenuItem(string itemName) { } }
    public class InitializeOnLoadMethodAttribute : Attribute { }
    public sealed class AssetDatabase { public static void Refresh() { } }
    public enum PlayModeStateChange { ExitingEditMode }
    public enum iOSSdkVersion { SimulatorSDK }
    public sealed class PlayerSettings { public class iOS { public static extern iOSSdkVersion sdkVersion { get; } } }

    public sealed class EditorApplication
    {
        public static extern event Action<PlayModeStateChange> playModeStateChanged;
        public static event Action<bool> focusChanged;
        public static extern bool isPlaying { get; set; }

        internal static void RegainFocus() => focusChanged(true);
    }

    public sealed class PluginImporter
    {
        public delegate bool IncludeInBuildDelegate(string path);
        public extern string assetPath { get; }
        public static extern PluginImporter[] GetAllImporters();
        public extern void SetIncludeInBuildDelegate(IncludeInBuildDelegate includeInBuildDelegate);
    }
}

namespace UnityEditor.Build
{
    public sealed class BuildPlayerContext { }
    public abstract class BuildPlayerProcessor { public abstract void PrepareForBuild(BuildPlayerContext buildPlayerContext); }
    public class BuildFailedException : Exception { public extern BuildFailedException(string message); }
}

namespace UnityEditor.PackageManager
{
    public sealed class PackageInfo
    {
        public extern string assetPath { get; }
        public string resolvedPath => Levelpack.Tests.Player.Package;
        public static PackageInfo FindForAssembly(System.Reflection.Assembly assembly) => new();
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string[] exts) { } }
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext ctx); }

    public class AssetImportContext
    {
        public extern string assetPath { get; }
        public extern void AddObjectToAsset(string identifier, UnityEngine.Object obj);
        public extern void SetMainObject(UnityEngine.Object obj);
    }
}
