// The parts of UnityEngine that the package uses, with the signatures of Unity 2022.3. What is internal is for the tests.
#pragma warning disable CS0626, CS0824, CA1003, CA1018, CA1707, CA1708, CA1710, CA1711, CA1715, CA1716, CA1720, CA1816
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text;
using Levelpack.Tests;

namespace UnityEngine
{
    public class Object
    {
        internal const BindingFlags Declared = BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        public Object() => Player.Current.Objects.Add(this);

        public string name { get; set; }

        /// <summary>As in Unity, it takes effect at the end of the frame, and only during Play.</summary>
        public static void Destroy(Object obj)
        {
            if (!Application.isPlaying)
                Debug.LogError("Destroy was called in edit mode.");
            else if (obj != null)
                Player.Current.Doomed.Enqueue(obj);
        }

        public static void DestroyImmediate(Object obj) => obj?.Die();

        public static bool operator ==(Object x, Object y) => ReferenceEquals(x?.OrNull(), y?.OrNull());
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object obj) => this == obj as Object;
        public override int GetHashCode() => base.GetHashCode();

        internal virtual void Die() => Player.Current.Objects.RemoveAll(other => ReferenceEquals(other, this));

        private Object OrNull() => Player.Current.Objects.Any(other => ReferenceEquals(other, this)) ? this : null;
    }

    public sealed class GameObject : Object
    {
        public T AddComponent<T>() where T : Component
        {
            T component = Activator.CreateInstance<T>();
            component.gameObject = this;
            if (component is Behaviour behaviour)
                behaviour.enabled = true;
            return component;
        }
    }

    public class Component : Object { public GameObject gameObject { get; internal set; } }

    public class Behaviour : Component
    {
        private bool isEnabled;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                if (isEnabled != value)
                    Send((isEnabled = value) ? "OnEnable" : "OnDisable");
            }
        }

        internal void Send(string message)
        {
            MethodInfo method = null;
            for (Type type = GetType(); type != null; type = type.BaseType)
                method ??= type.GetMethod(message, Declared);
            method?.Invoke(this, null);
        }

        internal override void Die()
        {
            enabled = false;
            Send("OnDestroy");
            base.Die();
        }
    }

    public class MonoBehaviour : Behaviour { }
    public class ScriptableObject : Object { public static extern T CreateInstance<T>() where T : ScriptableObject; }
    public class TextAsset : Object { public extern byte[] bytes { get; } }

    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class PreferBinarySerialization : Attribute { }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public abstract class PropertyAttribute : Attribute { }
    public sealed class MinAttribute : PropertyAttribute { public MinAttribute(float min) { } }
    public enum RuntimeInitializeLoadType { SubsystemRegistration }
    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { } }

    public enum RuntimePlatform { LinuxPlayer, WebGLPlayer }
    public enum SystemLanguage { English }

    public class Application
    {
        public static string dataPath => $"{Player.Current.Root}/Assets";
        public static string streamingAssetsPath => platform == RuntimePlatform.WebGLPlayer ? Player.Server : $"{dataPath}/StreamingAssets";
        public static string persistentDataPath => $"{Player.Current.Root}/Saved";
        public static bool isEditor => false;
        public static bool isPlaying => !Player.Current.HasStopped;
        public static RuntimePlatform platform => Player.Current.Platform;
        public static SystemLanguage systemLanguage => SystemLanguage.English;
    }

    public class Time { public static float realtimeSinceStartup => Player.Current.Frames; }

    public class Debug
    {
        public static void LogError(object message) => Player.Current.Errors.Add((message.ToString(), null));
        public static void LogWarning(object message) { }
        public static void LogException(Exception exception) => LogException(exception, null);
        public static void LogException(Exception exception, Object context) => Player.Current.Errors.Add((exception.Message, context));
    }

    public class PlayerPrefs
    {
        public static string GetString(string key) => Player.Current.Preferences.GetValueOrDefault(key, "");
        public static void SetString(string key, string value) => Player.Current.Preferences[key] = value;
    }

    public struct Vector2 { public Vector2(float x, float y) { } }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
        public float xMax => x + width;
    }

    public enum TextureFormat { RGBA32 }
    public enum TextureWrapMode { Repeat, Clamp }
    public enum SpriteMeshType { FullRect }

    public class Texture : Object
    {
        public virtual int width { get; set; }
        public virtual int height { get; set; }
        public TextureWrapMode wrapMode { get; set; }
        internal string Content { get; set; }
    }

    public sealed class Texture2D : Texture { public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain) { } }

    public static class ImageConversion
    {
        /// <summary>A test's picture is a text that starts with PNG.</summary>
        public static bool LoadImage(this Texture2D tex, byte[] data, bool markNonReadable) =>
            (tex.Content = Encoding.UTF8.GetString(data)).StartsWith("PNG", StringComparison.Ordinal);
    }

    public sealed class Sprite : Object
    {
        public Texture2D texture { get; private set; }

        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType) =>
            new() { texture = texture };
    }

    public enum AudioType { UNKNOWN, AIFF, MPEG, OGGVORBIS, WAV }
    public enum AudioDataLoadState { Unloaded, Loading, Loaded, Failed }

    public sealed class AudioClip : Object
    {
        public AudioDataLoadState loadState { get; internal set; }
        internal string Content { get; set; }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0>(T0 arg0);

    /// <summary>As in Unity, a listener's exception reaches the caller.</summary>
    public class UnityEvent<T0>
    {
        private UnityAction<T0> calls;

        public void AddListener(UnityAction<T0> call) => calls += call;
        public void Invoke(T0 arg0) => calls?.Invoke(arg0);
    }
}
