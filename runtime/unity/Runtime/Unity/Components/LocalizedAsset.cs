#nullable enable
using System.IO;
using System.Threading.Tasks;
using Levelpack.Following;
using UnityEngine;

namespace Levelpack
{
    /// <summary>A component that loads the current language's file for an asset. It owns the object, and destroys it after replacing it.</summary>
    public abstract class LocalizedAsset<T> : LocalizedBehaviour<T> where T : UnityEngine.Object
    {
        private protected LocalizedAsset() { }

        /// <summary>The asset's name, such as <c>title.png</c>. With an empty one, the listeners get null.</summary>
        public string Asset
        {
            get => SerializedName;
            set
            {
                SerializedName = value ?? "";
                Refresh();
            }
        }

        private protected abstract string SerializedName { get; set; }

        private protected abstract Task<T> LoadAsync(GameContent content, string path);

        private protected sealed override void Load(SharedContent shared, Slot<T> into)
        {
            (GameContent content, string asset) = (shared.Content!, Asset);
            string? path = content.Asset(asset);
            // Languages that fall back to one file share it, so a switch between them does not cut a sound off.
            into.Load(path == null ? null : (content, content.Version, path), async () => asset.Length == 0
                ? null
                : await LoadAsync(content, path ?? throw new FileNotFoundException($"The build has no asset {asset} for {content.Language.Tag}.")));
        }

        private protected override void Release(T value) => Discard(value);

        /// <summary>A load can end after Play has, and Unity then refuses Destroy.</summary>
        private protected static void Discard(UnityEngine.Object? loaded)
        {
            if (Application.isPlaying)
                Destroy(loaded);
            else
                DestroyImmediate(loaded);
        }
    }
}
