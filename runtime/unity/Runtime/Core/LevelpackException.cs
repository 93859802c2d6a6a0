#nullable enable
using System;

namespace Levelpack
{
    /// <summary>What a call to the native library came to.</summary>
    public enum Status
    {
        /// <summary>It did its job.</summary>
        Ok = 0,
        /// <summary>An argument was invalid.</summary>
        InvalidArgument = 1,
        /// <summary>A buffer could not hold the result.</summary>
        BufferTooSmall = 2,
        /// <summary>No file of the right kind was open.</summary>
        NotOpen = 3,
        /// <summary>The bytes are another kind of file.</summary>
        WrongFileType = 4,
        /// <summary>The file has another format version.</summary>
        UnsupportedVersion = 5,
        /// <summary>The file is cut short.</summary>
        Truncated = 6,
        /// <summary>The file changed after it was written.</summary>
        ChecksumMismatch = 7,
        /// <summary>The file's parts contradict each other.</summary>
        Corrupt = 8,
        /// <summary>No level has that index or id.</summary>
        NoSuchLevel = 9,
        /// <summary>The level has no such word.</summary>
        NoSuchWord = 10,
        /// <summary>No string has that key.</summary>
        NoSuchKey = 11,
        /// <summary>The string id was generated for another set of keys.</summary>
        StaleId = 12,
        /// <summary>The message needs an argument that was not given.</summary>
        MissingArgument = 13,
        /// <summary>The build has no such language.</summary>
        NoSuchLanguage = 14,
    }

    /// <summary>A file is damaged, or lacks what was asked for.</summary>
    public sealed class LevelpackException : Exception
    {
        internal LevelpackException(Status status, string message) : base(message) => Status = status;

        /// <summary>The reason.</summary>
        public Status Status { get; }
    }
}
