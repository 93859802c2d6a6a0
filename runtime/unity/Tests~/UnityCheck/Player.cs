using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net;
using System.Reflection;
using System.Threading;
using Levelpack.Editor;
using UnityEngine;
using UnityEngine.Networking;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    /// <summary>One run of a game: the state behind the stand-ins, and a main thread that moves a frame at a time.</summary>
    internal sealed class Player : SynchronizationContext
    {
        public const string Server = "https://game.invalid/StreamingAssets";

        public readonly List<UnityEngine.Object> Objects = new();
        public readonly Queue<UnityEngine.Object> Doomed = new();
        public readonly List<UnityWebRequest> Requests = new();
        public readonly List<(string Message, UnityEngine.Object Context)> Errors = new();
        public readonly Dictionary<string, string> Preferences = new();
        public readonly List<string> Drawn = new();
        private readonly ConcurrentQueue<Action> posted = new();

        public static new Player Current { get; private set; }
        public static string Package => Environment.GetEnvironmentVariable("LEVELPACK_PACKAGE");
        public string Root { get; private set; }
        public RuntimePlatform Platform { get; set; }
        public bool HasStopped { get; set; }
        public int Frames { get; private set; }
        public string Clicked { get; set; }
        public (string Field, string Text) Typed { get; set; }

        /// <summary>Plays a fresh copy of <see cref="TestProject"/>.</summary>
        public static void Play(Action<Player> test) => InTemporaryFolder(folder =>
        {
            // These characters mean something in a URL.
            string root = Path.Combine(folder, "C# + 100%25");
            TestProject.Write(root);
            Play(root, test);
        });

        /// <summary>Plays without a domain reload. It fails if the test leaves an error in the Console.</summary>
        public static void Play(string root, Action<Player> test)
        {
            SetSynchronizationContext(Current = new Player { Root = root });
            CallAll<RuntimeInitializeOnLoadMethodAttribute>(typeof(Localized));
            Project.ForgetChoices();
            test(Current);
            Current.Settle();
            Equal("", string.Join("\n", Current.Errors));
            True(Current.Requests.All(request => request.IsDisposed), "a request was not disposed");
        }

        public static void CallAll<T>(Type type) where T : Attribute
        {
            foreach (MethodInfo method in type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic).Where(method => method.IsDefined(typeof(T))))
                method.Invoke(null, null);
        }

        public static T Add<T>() where T : Component => new GameObject().AddComponent<T>();

        public override void Post(SendOrPostCallback d, object state) => posted.Enqueue(() => d(state));

        public void Frame()
        {
            Frames++;
            for (int left = posted.Count; left > 0 && posted.TryDequeue(out Action work); left--)
                work();
            while (Doomed.TryDequeue(out UnityEngine.Object doomed))
                doomed.Die();
        }

        /// <summary>Runs some frames, and answers each request but those whose URL has <paramref name="slow"/> in it.</summary>
        public void Settle(string slow = null)
        {
            for (int frame = 0; frame < 10; frame++)
            {
                Frame();
                foreach (UnityWebRequest request in Requests.Where(request => request.result == UnityWebRequest.Result.InProgress).ToArray())
                {
                    if (slow == null || !request.url.Contains(slow))
                        request.Answer(Read);
                }
            }
        }

        /// <summary>Takes the only error out of the Console.</summary>
        public void ExpectError(string part, UnityEngine.Object context)
        {
            True(Errors.Count == 1 && Errors[0].Message.Contains(part) && ReferenceEquals(Errors[0].Context, context), $"the Console has: {string.Join("\n", Errors)}");
            Errors.Clear();
        }

        /// <summary>Like Unity, it takes the path that System.Uri finds, and decodes it as a form's value.</summary>
        private byte[] Read(string url)
        {
            var uri = new Uri(url);
            string path = WebUtility.UrlDecode(uri.AbsolutePath);
            return (uri.Scheme, Platform == RuntimePlatform.WebGLPlayer) switch
            {
                ("https", true) => File.ReadAllBytes($"{Root}/Assets{path}"),
                ("file", false) => File.ReadAllBytes(path),
                ("jar", false) => Source.FromArchive(path["file:".Length..].Split("!/")[0], path.Split("!/")[1]).ReadAllBytes(),
                _ => throw new IOException($"This platform cannot fetch {url}."),
            };
        }
    }
}
