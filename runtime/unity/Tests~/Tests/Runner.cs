using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading.Tasks;

namespace Levelpack.Tests
{
    /// <summary>Runs each public method of each class named *Tests. Usage: GAME [PACK]..., as for the C test.</summary>
    internal static class Runner
    {
        public static string Game { get; private set; }
        public static string[] Samples { get; private set; }

        public static string InGame(string path) => Path.Combine(Game, path);

        public static bool IsMapped(string name) => File.ReadAllText("/proc/self/maps").Contains(name);

        public static void Equal<T>(T expected, T actual) =>
            True(EqualityComparer<T>.Default.Equals(expected, actual), $"expected {expected}, got {actual}");

        public static void True(bool condition, string message = "the condition is false")
        {
            if (!condition)
                throw new InvalidOperationException(message);
        }

        public static T Throws<T>(Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T expected)
            {
                return expected;
            }
            throw new InvalidOperationException($"expected {typeof(T).Name}");
        }

        public static string Fails(Status status, Action action)
        {
            LevelpackException failure = Throws<LevelpackException>(action);
            Equal(status, failure.Status);
            return failure.Message;
        }

        public static void InTemporaryFolder(Action<string> action)
        {
            string folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"levelpack tests é {Guid.NewGuid()}")).FullName;
            try
            {
                action(folder);
            }
            finally
            {
                Directory.Delete(folder, recursive: true);
            }
        }

        public static string Dump(Level level) => $"{level} {level.Language} {level.Width}x{level.Height} " + string.Join(
            ";", level.Words.Select(word => $"{word.Value},{string.Join("+", word.Tiles)},{word.Direction},{word.X},{word.Y},{word.Role}"));

        private static int Main(string[] arguments)
        {
            (Game, Samples) = (arguments[0], arguments.Skip(1).ToArray());
            MethodInfo[] tests = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToArray();
            int failed = tests.Count(test => !Passes(test));
            Console.WriteLine($"{tests.Length - failed} passed, {failed} failed");
            return failed == 0 && tests.Length > 0 ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                (test.Invoke(null, null) as Task)?.Wait();
                return true;
            }
            catch (Exception failure)
            {
                Console.WriteLine($"{test.DeclaringType.Name}.{test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }
}
