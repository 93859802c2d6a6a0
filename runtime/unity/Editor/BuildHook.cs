#nullable enable
using System;
using UnityEditor;
using UnityEditor.Build;
using UnityEngine;

namespace Levelpack.Editor
{
    /// <summary>Builds the project's <c>levelpack.toml</c> into StreamingAssets, before a player build and before Play.</summary>
    public sealed class BuildHook : BuildPlayerProcessor
    {
        /// <summary>Builds now, and logs any problems. False if there were errors.</summary>
        public static bool Build()
        {
            bool succeeded = Packer.TryBuild(Project.PackageRoot, Project.Root, Project.Output, out string messages);
            Project.ForgetChoices();
            if (!succeeded)
                Debug.LogError($"Levelpack: {messages}");
            else if (messages.Length > 0)
                Debug.LogWarning($"Levelpack: {messages}");
            AssetDatabase.Refresh();
            return succeeded;
        }

        /// <inheritdoc/>
        public override void PrepareForBuild(BuildPlayerContext buildPlayerContext)
        {
            ChooseIosLibraries();
            // Unity refuses to build while it compiles, and a player with the old constants would find no string.
            if (Project.HasConfig && Packer.ScriptWrittenBy(BuildOrFail, Project.Root) is string script)
                throw new BuildFailedException($"Levelpack updated {script}, since the string keys changed. Build again once Unity has compiled it.");
        }

        private static void BuildOrFail()
        {
            if (!Build())
                throw new BuildFailedException("Levelpack found errors. The Console lists them.");
        }

        [MenuItem("Tools/Levelpack/Build")]
        private static void BuildFromMenu() => Build();

        [InitializeOnLoadMethod]
        private static void BuildBeforePlay() => EditorApplication.playModeStateChanged += change =>
        {
            if (change == PlayModeStateChange.ExitingEditMode && Project.HasConfig && !Build())
                EditorApplication.isPlaying = false;
        };

        /// <summary>A plug-in's settings cannot tell a device from the simulator, and Xcode refuses the wrong one.</summary>
        private static void ChooseIosLibraries()
        {
            string folder = Project.Package?.assetPath + "/Plugins/iOS/";
            foreach (PluginImporter plugin in PluginImporter.GetAllImporters())
            {
                if (plugin.assetPath.StartsWith(folder, StringComparison.Ordinal))
                    plugin.SetIncludeInBuildDelegate(SuitsIosSdk);
            }
        }

        private static bool SuitsIosSdk(string path) =>
            path.Contains("simulator", StringComparison.Ordinal) == (PlayerSettings.iOS.sdkVersion == iOSSdkVersion.SimulatorSDK);
    }
}
