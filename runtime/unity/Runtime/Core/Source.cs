#nullable enable
using System;
using System.IO;
using System.IO.Compression;
using Levelpack.Interop;

namespace Levelpack
{
    /// <summary>Where a pack's or a catalog's bytes come from. Nothing is read until it is opened.</summary>
    public sealed class Source
    {
        private readonly string name;
        private readonly Func<Block> load;
        private readonly Func<string>? url;

        private Source(string name, Func<Block> load, Func<string>? url = null) => (this.name, this.load, this.url) = (name, load, url);

        /// <summary>Null unless it is a whole file or a whole entry of an archive.</summary>
        internal string? Url => url?.Invoke();

        /// <summary>The same as <see cref="FromBytes"/>.</summary>
        public static implicit operator Source(byte[] bytes) => FromBytes(Require.NotNull(bytes, nameof(bytes)));

        /// <summary>Bytes in memory. Opening copies them, so they are free for reuse afterwards.</summary>
        public static Source FromBytes(ReadOnlyMemory<byte> bytes) => new($"{bytes.Length} bytes", () => Block.Copy(bytes.Span));

        /// <summary>A file that is read into memory, and may then change or be deleted.</summary>
        public static Source FromFile(string path) => OfFile(path, file => Block.Read(file, file.Length), () => Urls.OfFile(path));

        /// <summary>A file that is mapped. Nobody may write to it while it is open, as in an installed app.</summary>
        public static Source FromMappedFile(string path) => OfFile(path, file => Block.Map(file, 0, file.Length), () => Urls.OfFile(path));

        /// <summary>A mapped range of such a file, at any offset. Play Asset Delivery gives these.</summary>
        public static Source FromMappedRange(string path, long offset, long length) =>
            OfFile(path, file => Block.Map(file, offset, length));

        /// <summary>An entry of an APK or another zip: mapped if it is stored, and otherwise read into memory.</summary>
        public static Source FromArchive(string archivePath, string entryName) => OfFile(archivePath, file =>
        {
            using var archive = new ZipArchive(file, ZipArchiveMode.Read, leaveOpen: true);
            ZipArchiveEntry entry = archive.GetEntry(entryName)
                ?? throw new FileNotFoundException($"{archivePath} has no entry {entryName}.", entryName);
            using Stream content = entry.Open();
            return StoredOffset(entry, content, file) is long offset
                ? Block.Map(file, offset, entry.Length)
                : Block.Read(content, entry.Length);
        }, () => Urls.OfEntry(archivePath, entryName)).Named($"{entryName} in {archivePath}");

        /// <summary>Its name in messages.</summary>
        public override string ToString() => name;

        /// <summary>Reads all of it, as for an asset.</summary>
        public byte[] ReadAllBytes()
        {
            Block block = load();
            try
            {
                return block.Bytes.ToArray();
            }
            finally
            {
                block.Release();
            }
        }

        /// <summary>The same bytes, which pass through <paramref name="verify"/> each time that they are loaded.</summary>
        internal Source Verified(Action<Block> verify) => new(name, () =>
        {
            Block block = load();
            try
            {
                verify(block);
                return block;
            }
            catch
            {
                block.Release();
                throw;
            }
        });

        internal Block Load() => load();

        internal Source Named(string newName) => new(newName, load, url);

        /// <summary>The same bytes, by a quicker way.</summary>
        internal Source LoadedAs(Source quicker) => new(name, quicker.load, url);

        /// <summary>Where an entry's bytes start in the archive, unless they are compressed.</summary>
        internal static long? StoredOffset(ZipArchiveEntry entry, Stream content, Stream archive)
        {
            if (content is DeflateStream || entry.CompressedLength != entry.Length)
                return null;
            // ZipArchive does not expose the offset, but a stored entry reads straight from the file.
            return content.ReadByte() < 0 ? 0 : archive.Position - 1;
        }

        private static Source OfFile(string path, Func<FileStream, Block> load, Func<string>? url = null) =>
            new(Require.NotNull(path, nameof(path)), () =>
            {
                using var file = new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.Read | FileShare.Delete);
                return load(file);
            }, url);
    }
}
