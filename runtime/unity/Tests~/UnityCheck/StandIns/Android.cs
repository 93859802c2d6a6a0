// Unity's bridge to Java, and its asset packs, with the signatures of Unity 2022.3.
#pragma warning disable CS0626, CS0824, CA1003, CA1018, CA1707, CA1708, CA1710, CA1711, CA1715, CA1716, CA1720, CA1816
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class AndroidJavaObject : IDisposable
    {
        /// <summary>What each Java method or field gives, unless that is another object.</summary>
        internal static readonly Dictionary<string, object> Members = new();

        public T Call<T>(string methodName, params object[] args) => Get<T>(methodName);
        public T CallStatic<T>(string methodName, params object[] args) => Get<T>(methodName);
        public T GetStatic<T>(string fieldName) => Get<T>(fieldName);
        public T Get<T>(string fieldName) => this is T other ? other : (T)Members[fieldName];
        public void Dispose() { }
    }

    public class AndroidJavaClass : AndroidJavaObject { public AndroidJavaClass(string className) { } }
}

namespace UnityEngine.Android
{
    public enum AndroidAssetPackStatus
    {
        Unknown, Pending, Downloading, Transferring, Completed, Failed, Canceled, WaitingForWifi, NotInstalled,
#if UNITY_6000_5_OR_NEWER
        RequiresUserConfirmation,
#endif
    }

    public enum AndroidAssetPackError { NoError, NetworkError }

    public class AndroidAssetPackInfo
    {
        public AndroidAssetPackStatus status { get; internal set; }
        public AndroidAssetPackError error { get; internal set; }
    }

    public class AndroidAssetPackUseMobileDataRequestResult { }
    public class AndroidAssetPackConfirmationDialogResult { }

    public static class AndroidAssetPacks
    {
        /// <summary>Each fast-follow pack's directory, which is empty until it has arrived.</summary>
        internal static readonly Dictionary<string, string> Paths = new();

        internal static Action<AndroidAssetPackInfo> Report { get; set; }
        internal static int Dialogs { get; set; }

        public static string[] GetCoreUnityAssetPackNames() => Paths.Keys.ToArray();
        public static string GetAssetPackPath(string assetPackName) => Paths[assetPackName];
        public static void DownloadAssetPackAsync(string[] assetPackNames, Action<AndroidAssetPackInfo> callback) => Report = callback;
#if UNITY_6000_5_OR_NEWER
        public static void ShowConfirmationDialogAsync(Action<AndroidAssetPackConfirmationDialogResult> callback) => Dialogs++;
#else
        public static void RequestToUseMobileDataAsync(Action<AndroidAssetPackUseMobileDataRequestResult> callback) => Dialogs++;
#endif
    }
}
