using System;
using System.IO;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using static Levelpack.Tests.Runner;

namespace Levelpack.Tests
{
    // These use mapped files, since a read after their release is sure to crash.
    internal static class LifetimeTests
    {
        public static void UseAfterDisposeThrows()
        {
            Pack pack = Pack.Open(MappedCopy("en.lpak", out Func<bool> packIsMapped));
            Catalog catalog = Catalog.Open(MappedCopy("en.lcat", out Func<bool> catalogIsMapped));
            var buffer = new LevelBuffer();
            pack.Read(0, buffer);
            True(packIsMapped() && catalogIsMapped());
            for (int time = 0; time < 2; time++)
            {
                pack.Dispose();
                catalog.Dispose();
            }
            True(!packIsMapped() && !catalogIsMapped());
            Equal("GOLD", buffer[0].Value.ToString());
            Action[] uses =
            {
                () => _ = pack[0], () => pack.GetById("007"), () => pack.Read(0, buffer), () => _ = pack.ToList(),
                () => catalog.Get("play"), () => catalog.Get(Keys.Play), () => catalog.Format(Keys.Play),
                () => catalog.Translate("a|b"), () => catalog.IsFallback(Keys.Play), () => catalog.Contains("play"),
            };
            foreach (Action use in uses)
                Throws<ObjectDisposedException>(use);
        }

        public static void ALevelOutlivesItsPack()
        {
            Source source = MappedCopy("en.lpak", out Func<bool> isMapped);
            OnAnotherStack(() =>
            {
                Level level;
                using (Pack pack = Pack.Open(source))
                    level = pack[0];
                Collect();
                True(isMapped());
                Equal("A metal", level.Words[0].Attributes["clue"]);
                Equal("Métal", Level.FromBytes(level.ToBytes()).Attributes["theme"]);
            });
            Collect();
            True(!isMapped(), "the last level did not release the file");
        }

        public static void AForgottenFileIsReleased()
        {
            Source source = MappedCopy("en.lcat", out Func<bool> isMapped);
            OnAnotherStack(() => Equal("Play", Catalog.Open(source)["play"]));
            Collect();
            True(!isMapped());
        }

        public static void AFailedOpenReleasesTheFile()
        {
            Source source = MappedCopy("ar.lcat", out Func<bool> isMapped);
            Fails(Status.WrongFileType, () => Pack.Open(source));
            True(!isMapped());
        }

        public static void TheCollectorNeverFreesAFileInUse()
        {
            using var stop = new CancellationTokenSource();
            Task collector = Task.Run(() =>
            {
                for (; !stop.IsCancellationRequested; Thread.Sleep(1))
                    Collect();
            });
            var buffer = new LevelBuffer();
            OnAnotherStack(() =>
            {
                for (int round = 0; round < 200; round++)
                    Pack.Open(Mapped("largest/ru.lpak")).Read(0, buffer);
            });
            stop.Cancel();
            collector.Wait();
            Equal(4095, buffer.WordCount);
        }

        public static void DisposeMayRaceWithReaders()
        {
            for (int round = 0; round < 30; round++)
            {
                Pack spans = Pack.Open(Mapped("largest/ru.lpak")), objects = Pack.Open(Mapped("en.lpak"));
                Catalog catalog = Catalog.Open(Mapped("en.lcat"));
                var buffer = new LevelBuffer();
                Race(spans, () => spans.Read(0, buffer));
                Race(catalog, () => Equal("2 words", catalog.Format("words", ("count", 2))));
                Level last = null;
                Race(objects, () => last = objects[0]);
                Equal("Métal", last.Attributes["theme"]);
            }
        }

        private static Source Mapped(string name) => Source.FromMappedFile(InGame(name));

        // A copy, so that no other test's mapping is mistaken for it.
        private static Source MappedCopy(string name, out Func<bool> isMapped)
        {
            string copy = $"copy-{Guid.NewGuid()}";
            File.Copy(InGame(name), InGame(copy));
            isMapped = () => IsMapped(copy);
            return Mapped(copy);
        }

        private static void Race(IDisposable file, Action read)
        {
            using var started = new ManualResetEventSlim();
            Task reader = Task.Run(() => Throws<ObjectDisposedException>(() =>
            {
                for (; ; started.Set())
                    read();
            }));
            True(started.Wait(TimeSpan.FromSeconds(30)));
            file.Dispose();
            reader.Wait();
        }

        // Mono's collector takes any stale word on a live stack for a reference.
        private static void OnAnotherStack(Action action)
        {
            var task = new Task(action);
            var thread = new Thread(task.RunSynchronously);
            thread.Start();
            thread.Join();
            task.Wait();
        }

        private static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}
