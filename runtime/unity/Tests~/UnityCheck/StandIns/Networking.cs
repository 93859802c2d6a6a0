// UnityWebRequest, answered from the test's own files. Nothing goes over a network.
#pragma warning disable CS0626, CS0824, CA1003, CA1018, CA1707, CA1708, CA1710, CA1711, CA1715, CA1716, CA1720, CA1816
using System;
using System.IO;
using System.Text;
using Levelpack.Tests;

namespace UnityEngine
{
    public class AsyncOperation
    {
        public event Action<AsyncOperation> completed;

        internal void Complete() => completed?.Invoke(this);
    }
}

namespace UnityEngine.Networking
{
    public class UnityWebRequestAsyncOperation : AsyncOperation { }
    public class DownloadHandler { public byte[] data { get; internal set; } }

    public sealed class DownloadHandlerAudioClip : DownloadHandler
    {
        internal AudioType Type { get; set; }

        /// <summary>A test's sound is a text that starts with its AudioType. The web player refuses Ogg, and leaves the rest to be decoded later.</summary>
        public static AudioClip GetContent(UnityWebRequest www)
        {
            var handler = (DownloadHandlerAudioClip)www.downloadHandler;
            if (Application.platform == RuntimePlatform.WebGLPlayer && handler.Type == AudioType.OGGVORBIS)
                return null;
            var clip = new AudioClip { Content = Encoding.UTF8.GetString(handler.data) };
            if (Application.platform != RuntimePlatform.WebGLPlayer)
                clip.loadState = clip.Content.StartsWith($"{handler.Type} ", StringComparison.Ordinal) ? AudioDataLoadState.Loaded : AudioDataLoadState.Failed;
            return clip;
        }
    }

    public static class UnityWebRequestMultimedia
    {
        public static UnityWebRequest GetAudioClip(string uri, AudioType audioType) =>
            new() { url = uri, downloadHandler = new DownloadHandlerAudioClip { Type = audioType } };
    }

    public class UnityWebRequest : IDisposable
    {
        private readonly UnityWebRequestAsyncOperation operation = new();

        public enum Result { InProgress, Success, ConnectionError }

        public string url { get; set; }
        public Result result { get; private set; }
        public string error { get; private set; }
        public DownloadHandler downloadHandler { get; set; }
        internal bool IsDisposed { get; private set; }

        public static UnityWebRequest Get(string uri) => new() { url = uri, downloadHandler = new DownloadHandler() };

        public UnityWebRequestAsyncOperation SendWebRequest()
        {
            Player.Current.Requests.Add(this);
            return operation;
        }

        public void Dispose() => IsDisposed = true;

        internal void Answer(Func<string, byte[]> read)
        {
            try
            {
                (downloadHandler.data, result) = (read(url), Result.Success);
            }
            catch (IOException failure)
            {
                (error, result) = (failure.Message, Result.ConnectionError);
            }
            operation.Complete();
        }
    }
}
