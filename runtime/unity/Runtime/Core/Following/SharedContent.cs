#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using Levelpack.Interop;

namespace Levelpack.Following
{
    /// <summary>The content that a game's components follow. It belongs to the thread that made it, and calls them only there.</summary>
    internal sealed class SharedContent : IDisposable
    {
        private readonly SynchronizationContext? context = SynchronizationContext.Current;
        private readonly int thread = Environment.CurrentManagedThreadId;
        private readonly HashSet<Action> followers = new();
        private readonly Dictionary<string, Task<Catalog>> subfolders = new();
        private readonly Func<Task<GameContent>> openDefault;
        private readonly Action<Exception> report;
        private GameContent? content, opened;
        private bool isClaimed, isOpeningDefault;

        public SharedContent(Func<Task<GameContent>> openDefault, Action<Exception> report) =>
            (this.openDefault, this.report) = (openDefault, report);

        /// <summary>Null if there is none yet, or it has been disposed.</summary>
        public GameContent? Content
        {
            get => content is { IsDisposed: false } ? content : null;
            set
            {
                Claim();
                Use(value);
            }
        }

        /// <summary>Says that the game opens its content itself.</summary>
        public void Claim() => isClaimed = true;

        /// <summary>Calls <paramref name="refresh"/>, which must not throw, after each change.</summary>
        public void Follow(Action refresh)
        {
            followers.Add(refresh);
            if (!isClaimed && !isOpeningDefault && content == null)
                OpenDefault();
        }

        public void Unfollow(Action refresh) => followers.Remove(refresh);

        /// <summary>A catalog of the current language. A subfolder's is opened once for all followers, and closed at the next change.</summary>
        public Task<Catalog> StringsAsync(string group)
        {
            if (group == Selection.MainGroup)
                return Task.FromResult(content!.Strings);
            if (!subfolders.TryGetValue(group, out Task<Catalog>? strings) || strings.IsFaulted)
                subfolders[group] = strings = content!.OpenStringsAsync(group);
            return strings;
        }

        public void Dispose()
        {
            followers.Clear();
            Content = null;
        }

        /// <summary>It waits a moment, so that a game which opens its content as it starts comes first.</summary>
        private async void OpenDefault()
        {
            isOpeningDefault = true;
            try
            {
                await Task.Yield();
                if (isClaimed)
                    return;
                GameContent byDefault = await openDefault();
                if (isClaimed)
                    byDefault.Dispose();
                else
                    Use(opened = byDefault);
            }
            catch (Exception error)
            {
                report(error);
            }
            finally
            {
                isOpeningDefault = false;
            }
        }

        private void Use(GameContent? next)
        {
            if (content != null)
                content.Changed -= OnChanged;
            if (opened != next)
            {
                opened?.Dispose();
                opened = null;
            }
            content = next;
            if (next != null)
                next.Changed += OnChanged;
            Refresh();
        }

        private void OnChanged()
        {
            if (context == null || Environment.CurrentManagedThreadId == thread)
                Refresh();
            else
                context.Post(_ => Refresh(), null);
        }

        private void Refresh()
        {
            foreach (Task<Catalog> strings in subfolders.Values)
                CloseWhenOpen(strings);
            subfolders.Clear();
            // A listener may enable or disable other followers.
            foreach (Action refresh in followers.ToArray().Where(followers.Contains))
                refresh();
        }

        private static async void CloseWhenOpen(Task<Catalog> strings)
        {
            // Unlike awaiting the task itself, this does not throw its failure, which the followers report.
            await Task.WhenAny(strings);
            if (strings.IsCompletedSuccessfully)
                strings.Result.Dispose();
        }
    }
}
