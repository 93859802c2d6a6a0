#nullable enable
using System.IO;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.Events;

namespace Levelpack
{
    /// <summary>Keeps a PNG or JPEG picture in the current language.</summary>
    [AddComponentMenu("Levelpack/Localized Picture")]
    public sealed class LocalizedPicture : LocalizedAsset<Sprite>
    {
        [SerializeField, AssetName(".png", ".jpg", ".jpeg")] private string asset = "";
        [SerializeField, Min(0.01f)] private float pixelsPerUnit = 100;
        [SerializeField] private UnityEvent<Sprite?> onSprite = new();
        [SerializeField] private UnityEvent<Texture?> onTexture = new();

        /// <summary>Gets the picture for an Image or a SpriteRenderer, or null if there is none.</summary>
        public UnityEvent<Sprite?> OnSprite => onSprite;

        /// <summary>The same for a RawImage or a material.</summary>
        public UnityEvent<Texture?> OnTexture => onTexture;

        private protected override string SerializedName { get => asset; set => asset = value; }

        private protected override async Task<Sprite> LoadAsync(GameContent content, string path)
        {
            byte[] bytes = (await content.FindAsync(path)).ReadAllBytes();
            var texture = new Texture2D(2, 2, TextureFormat.RGBA32, mipChain: false) { name = path, wrapMode = TextureWrapMode.Clamp };
            if (!texture.LoadImage(bytes, markNonReadable: true))
            {
                Discard(texture);
                throw new InvalidDataException($"Unity cannot read {path} as a PNG or JPEG picture.");
            }
            var whole = new Rect(0, 0, texture.width, texture.height);
            // A tight mesh would need the pixels, which only the graphics card keeps.
            return Sprite.Create(texture, whole, new Vector2(0.5f, 0.5f), pixelsPerUnit, 0, SpriteMeshType.FullRect);
        }

        private protected override void Show(Sprite? value)
        {
            onSprite.Invoke(value);
            onTexture.Invoke(value == null ? null : value.texture);
        }

        private protected override void Release(Sprite value)
        {
            // Something else may have destroyed it, as leaving Play does.
            if (value == null)
                return;
            Discard(value.texture);
            Discard(value);
        }
    }
}
