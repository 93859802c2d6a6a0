#nullable enable
using System;
using System.Threading.Tasks;

namespace Levelpack.Following
{
    /// <summary>What one component shows. Of overlapping loads the last to start wins, and whatever is not shown is released.</summary>
    internal sealed class Slot<T> where T : class
    {
        private readonly Action<T?> show;
        private readonly Action<T> release;
        private readonly Action<Exception> report;
        private int latestLoad;
        private object? shownOrigin;
        private bool mustShow;

        public Slot(Action<T?> show, Action<T> release, Action<Exception> report) => (this.show, this.release, this.report) = (show, release, report);

        public T? Value { get; private set; }

        /// <summary>Shows what <paramref name="load"/> gives, or <paramref name="substitute"/> if that fails. It never throws.</summary>
        /// <param name="origin">Names the value's file, so that the one on show is not loaded again. Null always loads.</param>
        /// <param name="load">Makes the value.</param>
        /// <param name="substitute">What stands for a value that could not be loaded.</param>
        public async void Load(object? origin, Func<Task<T?>> load, T? substitute = null)
        {
            int number = ++latestLoad;
            if (origin != null && origin.Equals(shownOrigin))
            {
                if (mustShow)
                    Show();
                return;
            }
            T? loaded;
            try
            {
                loaded = await load();
            }
            catch (Exception error)
            {
                // An overtaken load may fail for that very reason, as when its catalog has been closed.
                if (number == latestLoad)
                    report(error);
                (loaded, origin) = (substitute, null);
            }
            if (number != latestLoad)
            {
                Release(loaded);
                return;
            }
            T? old = Value;
            (Value, shownOrigin) = (loaded, origin);
            Show();
            Release(old);
        }

        /// <summary>Drops the loads under way. The next one shows its value even if that is the same.</summary>
        public void Suspend()
        {
            latestLoad++;
            mustShow = true;
        }

        /// <summary>Releases the value, and tells no listener.</summary>
        public void Clear()
        {
            Suspend();
            Release(Value);
            (Value, shownOrigin) = (null, null);
        }

        private void Show()
        {
            mustShow = false;
            T? shown = Value;
            try
            {
                show(shown);
            }
            catch (Exception error)
            {
                report(error);
            }
            // If a listener changed the value, those after it have just been given the older one.
            if (!Equals(shown, Value))
                Show();
        }

        private void Release(T? value)
        {
            if (value != null)
                release(value);
        }
    }
}
