#nullable enable
using System.Threading.Tasks;
using Levelpack.Following;
using UnityEngine;

namespace Levelpack
{
    /// <summary>A component that follows <see cref="Localized.Content"/> while it is enabled.</summary>
    public abstract class LocalizedBehaviour<T> : MonoBehaviour where T : class
    {
        private readonly Slot<T> slot;
        private SharedContent? followed;

        private protected LocalizedBehaviour() => slot = new Slot<T>(Show, Release, error => Debug.LogException(error, this));

        /// <summary>What it last gave its listeners, or null.</summary>
        public T? Value => slot.Value;

        /// <summary>Starts a load into the slot. The shared content is open.</summary>
        private protected abstract void Load(SharedContent shared, Slot<T> into);

        private protected abstract void Show(T? value);

        private protected virtual void Release(T value) { }

        private protected void Refresh()
        {
            if (followed?.Content == null)
                slot.Suspend();
            else
                Load(followed, slot);
        }

        private void OnEnable()
        {
            followed = Localized.Shared;
            followed.Follow(Refresh);
            Refresh();
        }

        private void OnDisable()
        {
            followed?.Unfollow(Refresh);
            followed = null;
            slot.Suspend();
        }

        private void OnDestroy() => slot.Clear();

#if UNITY_EDITOR
        /// <summary>Shows a key that is picked during Play. It waits, since Unity forbids much of what a listener does inside OnValidate.</summary>
        private async void OnValidate()
        {
            if (followed == null)
                return;
            await Task.Yield();
            Refresh();
        }
#endif
    }
}
