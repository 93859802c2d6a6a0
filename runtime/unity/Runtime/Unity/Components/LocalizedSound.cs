#nullable enable
using System;
using System.IO;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.Networking;

namespace Levelpack
{
    /// <summary>Keeps a sound in the current language.</summary>
    [AddComponentMenu("Levelpack/Localized Sound")]
    public sealed class LocalizedSound : LocalizedAsset<AudioClip>
    {
        private const float MaxSecondsToDecode = 60;

        [SerializeField, AssetName(".wav", ".ogg", ".mp3", ".aif", ".aiff")] private string asset = "";
        [SerializeField] private UnityEvent<AudioClip?> onClip = new();

        /// <summary>Gets the sound for an AudioSource once it can be played, or null if there is none.</summary>
        public UnityEvent<AudioClip?> OnClip => onClip;

        private protected override string SerializedName { get => asset; set => asset = value; }

        private protected override async Task<AudioClip> LoadAsync(GameContent content, string path)
        {
            string url = content.Url(path)
                ?? throw new NotSupportedException($"Unity decodes a sound only from a file or a URL, and {path} has neither.");
            AudioClip clip = await UnityWebRequestMultimedia.GetAudioClip(url, TypeOf(path)).SendAsync(DownloadHandlerAudioClip.GetContent);
            if (clip != null && await IsDecodedAsync(clip))
                return clip;
            Discard(clip);
            throw new InvalidDataException($"Unity cannot read {path} as a sound. For the web, use MP3 and not Ogg Vorbis.");
        }

        private protected override void Show(AudioClip? value) => onClip.Invoke(value);

        /// <summary>A browser is still decoding when the request ends.</summary>
        private static async Task<bool> IsDecodedAsync(AudioClip clip)
        {
            if (Application.platform != RuntimePlatform.WebGLPlayer)
                return clip.loadState != AudioDataLoadState.Failed;
            float limit = Time.realtimeSinceStartup + MaxSecondsToDecode;
            while (clip.loadState is AudioDataLoadState.Unloaded or AudioDataLoadState.Loading && Time.realtimeSinceStartup < limit)
                await Task.Yield();
            return clip.loadState == AudioDataLoadState.Loaded;
        }

        private static AudioType TypeOf(string path) => Path.GetExtension(path) switch
        {
            ".wav" => AudioType.WAV,
            ".ogg" => AudioType.OGGVORBIS,
            ".mp3" => AudioType.MPEG,
            ".aif" or ".aiff" => AudioType.AIFF,
            _ => AudioType.UNKNOWN,
        };
    }
}
