#nullable enable
using System;
using System.Text;

namespace Levelpack.Interop
{
    internal unsafe delegate Status TextCall(NativeText* text);

    internal unsafe delegate Status ListCall<T>(T* items, int capacity, out int count, NativeText* text) where T : unmanaged;

    /// <summary>Each thread's buffers for text on its way in and out. They grow, and are then reused.</summary>
    internal static unsafe class Scratch
    {
        private const int InitialSize = 512;

        [ThreadStatic] private static byte[]? bytes;
        [ThreadStatic] private static char[]? chars;

        public static byte[] Bytes(int size) => AtLeast(ref bytes, size);

        public static char[] Chars(int size = 0) => AtLeast(ref chars, size);

        /// <summary>The most UTF-8 bytes that so many chars can take.</summary>
        public static int MaxUtf8(int charCount) => checked(3 * charCount);

        /// <summary>The text as UTF-8, at the start of an array that is never empty.</summary>
        public static byte[] Utf8(ReadOnlySpan<char> text, out int length)
        {
            byte[] encoded = Bytes(MaxUtf8(text.Length));
            length = Encode(text, encoded);
            return encoded;
        }

        public static int Encode(ReadOnlySpan<char> text, Span<byte> room) => Encoding.UTF8.GetBytes(text, room);

        /// <summary>Makes a call that writes text, again with more room if it asks for that.</summary>
        public static string Text(TextCall call)
        {
            for (int needed = 0; ;)
            {
                char[] room = Chars(needed);
                fixed (char* units = room)
                {
                    var text = new NativeText(units, room.Length);
                    if (call(&text).Fitted())
                        return new string(room, 0, text.Length);
                    needed = text.Length;
                }
            }
        }

        /// <summary>The same for a call that also fills a list.</summary>
        public static T[] List<T>(ListCall<T> call, out string text) where T : unmanaged
        {
            var items = new T[8];
            int count = 0;
            text = Text(buffer =>
            {
                items = count > items.Length ? new T[count] : items;
                fixed (T* start = items)
                    return call(start, items.Length, out count, buffer);
            });
            Array.Resize(ref items, count);
            return items;
        }

        private static T[] AtLeast<T>(ref T[]? array, int size) =>
            array != null && array.Length >= size ? array : array = new T[checked(size + InitialSize)];
    }
}
