// IMGUI, with the signatures of Unity 2022.3. It notes each text that is drawn, and plays back a click or some typing.
#pragma warning disable CS0626, CS0824, CA1003, CA1012, CA1018, CA1707, CA1708, CA1710, CA1711, CA1715, CA1716, CA1720, CA1816
using System;
using System.Collections.Generic;
using Levelpack.Tests;
using UnityEngine;

namespace UnityEngine
{
    public enum FocusType { Keyboard }
    public class GUI { public static bool enabled { get; set; } }
    public class GUIUtility { public static int keyboardControl { get; set; } }

    public class GUIContent
    {
        public GUIContent(string text) => this.text = text;

        public string text { get; set; }
    }

    public class GUILayout
    {
        public static void Label(string text) => Player.Current.Drawn.Add(text);
        public static bool Button(string text) => Player.Current.Clicked == text;
        public class HorizontalScope : IDisposable { public void Dispose() { } }
    }
}

namespace UnityEditor
{
    public enum MessageType { None, Warning }

    public sealed class EditorGUIUtility
    {
        public static float singleLineHeight => 18;
        public static float standardVerticalSpacing => 2;
    }

    public sealed class EditorGUI
    {
        private static bool hasChanged;

        public static GUIContent BeginProperty(Rect totalPosition, GUIContent label, SerializedProperty property) => label;
        public static void EndProperty() { }
        public static void BeginChangeCheck() => hasChanged = false;
        public static bool EndChangeCheck() => hasChanged;
        public static Rect IndentedRect(Rect source) => source;
        public static bool DropdownButton(Rect position, GUIContent content, FocusType focusType) => GUILayout.Button(content.text);
        public static void HelpBox(Rect position, string message, MessageType type) => GUILayout.Label($"{type}: {message}");

        public static string TextField(Rect position, GUIContent label, string text) =>
            (hasChanged = Player.Current.Typed.Field == label.text) ? Player.Current.Typed.Text : text;
    }

    public sealed class CustomPropertyDrawer : Attribute { public CustomPropertyDrawer(Type type) { } }

    public abstract class PropertyDrawer
    {
        public PropertyAttribute attribute { get; internal set; }

        public virtual void OnGUI(Rect position, SerializedProperty property, GUIContent label) { }
        public virtual float GetPropertyHeight(SerializedProperty property, GUIContent label) => 0;
    }
}

namespace UnityEditor.IMGUI.Controls
{
    public class AdvancedDropdownState { }

    public class AdvancedDropdownItem
    {
        private readonly List<AdvancedDropdownItem> added = new();

        public AdvancedDropdownItem(string name) => this.name = name;

        public string name { get; set; }
        public IEnumerable<AdvancedDropdownItem> children => added;

        public void AddChild(AdvancedDropdownItem child) => added.Add(child);
    }

    public abstract class AdvancedDropdown
    {
        public AdvancedDropdown(AdvancedDropdownState state) { }

        internal static (AdvancedDropdownItem Root, Action<AdvancedDropdownItem> Select) Shown { get; private set; }
        protected Vector2 minimumSize { get; set; }

        public void Show(Rect rect) => Shown = (BuildRoot(), ItemSelected);

        protected abstract AdvancedDropdownItem BuildRoot();
        protected virtual void ItemSelected(AdvancedDropdownItem item) { }
    }
}
