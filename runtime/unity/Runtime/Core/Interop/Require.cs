#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Levelpack.Interop
{
    /// <summary>Turns failures into exceptions.</summary>
    internal static class Require
    {
        public static T NotNull<T>(T? value, string name) where T : class => value ?? throw new ArgumentNullException(name);

        public static void Check(this Status status, string? subject = null)
        {
            if (status != Status.Ok)
                throw status.Exception(subject);
        }

        /// <summary>False if a buffer was too small. Any other failure throws.</summary>
        public static bool Fitted(this Status status) => status.Unless(Status.BufferTooSmall);

        /// <summary>False for the one failure that the caller expects. Any other throws.</summary>
        public static bool Unless(this Status status, Status expected) =>
            status == Status.Ok || (status == expected ? false : throw status.Exception(null));

        public static LevelpackException Exception(this Status status, string? subject)
        {
            string reason = Marshal.PtrToStringAnsi(Native.levelpack_status_text(status))!;
            return new LevelpackException(status, subject == null ? reason : $"{reason} ({subject})");
        }
    }
}
