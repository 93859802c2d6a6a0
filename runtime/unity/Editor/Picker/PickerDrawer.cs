#nullable enable
using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Levelpack.Editor
{
    /// <summary>Draws a name that can be typed or picked, its subfolder if it has one, and a note on what it names.</summary>
    internal abstract class PickerDrawer : PropertyDrawer
    {
        private const float ButtonWidth = 48;
        private const int NoteRows = 2;

        protected abstract Choices Choices { get; }

        private static float RowStep => EditorGUIUtility.singleLineHeight + EditorGUIUtility.standardVerticalSpacing;

        public override float GetPropertyHeight(SerializedProperty property, GUIContent label) =>
            ((Fields(property).Subfolder == null ? 1 : 2) + NoteRows) * RowStep;

        public override void OnGUI(Rect position, SerializedProperty property, GUIContent label)
        {
            (SerializedProperty name, SerializedProperty? subfolder) = Fields(property);
            var row = new Rect(position.x, position.y, position.width, EditorGUIUtility.singleLineHeight);
            DrawText(new Rect(row.x, row.y, row.width - ButtonWidth, row.height), name, label);
            var button = new Rect(row.xMax - ButtonWidth, row.y, ButtonWidth, row.height);
            if (EditorGUI.DropdownButton(button, new GUIContent("Pick"), FocusType.Keyboard))
                OpenList(row, property);
            if (subfolder != null)
            {
                row.y += RowStep;
                DrawText(row, subfolder, new GUIContent("Subfolder"));
            }
            (string note, bool isWarning) = name.hasMultipleDifferentValues || subfolder?.hasMultipleDifferentValues == true
                ? ("The selected objects differ.", false)
                : Choices.Describe(subfolder?.stringValue ?? "", name.stringValue);
            var noteBox = new Rect(row.x, row.y + RowStep, row.width, NoteRows * RowStep);
            EditorGUI.HelpBox(EditorGUI.IndentedRect(noteBox), note, isWarning ? MessageType.Warning : MessageType.None);
        }

        protected abstract (SerializedProperty Name, SerializedProperty? Subfolder) Fields(SerializedProperty property);

        protected virtual bool Offers(Choice choice) => true;

        /// <summary>BeginProperty shows a prefab's overrides and mixed values.</summary>
        private static void DrawText(Rect position, SerializedProperty field, GUIContent label)
        {
            label = EditorGUI.BeginProperty(position, label, field);
            EditorGUI.BeginChangeCheck();
            string typed = EditorGUI.TextField(position, label, field.stringValue);
            if (EditorGUI.EndChangeCheck())
                field.stringValue = typed;
            EditorGUI.EndProperty();
        }

        private void OpenList(Rect below, SerializedProperty property)
        {
            // A text field that keeps the focus would go on showing what was typed into it.
            GUIUtility.keyboardControl = 0;
            // The choice comes after this call, when Unity may have moved or disposed the property.
            (UnityEngine.Object[] targets, string path) = (property.serializedObject.targetObjects, property.propertyPath);
            Project.ForgetChoices();
            new ChoiceDropdown(property.displayName, Choices.All.Where(Offers), choice =>
            {
                foreach (UnityEngine.Object target in targets.Where(target => target != null))
                    Assign(target, path, choice);
            }).Show(below);
        }

        /// <summary>Going through a SerializedObject records the undo step and the prefab's override.</summary>
        private void Assign(UnityEngine.Object target, string path, Choice choice)
        {
            using var serialized = new SerializedObject(target);
            (SerializedProperty name, SerializedProperty? subfolder) = Fields(serialized.FindProperty(path));
            name.stringValue = choice.Name;
            if (subfolder != null)
                subfolder.stringValue = choice.Subfolder;
            serialized.ApplyModifiedProperties();
        }
    }

    [CustomPropertyDrawer(typeof(StringReference))]
    internal sealed class KeyDrawer : PickerDrawer
    {
        protected override Choices Choices => Project.Keys;

        protected override (SerializedProperty Name, SerializedProperty? Subfolder) Fields(SerializedProperty property) =>
            (property.FindPropertyRelative("key"), property.FindPropertyRelative("subfolder"));
    }

    [CustomPropertyDrawer(typeof(AssetNameAttribute))]
    internal sealed class AssetDrawer : PickerDrawer
    {
        protected override Choices Choices => Project.Assets;

        protected override (SerializedProperty Name, SerializedProperty? Subfolder) Fields(SerializedProperty property) => (property, null);

        protected override bool Offers(Choice choice) => attribute is AssetNameAttribute { Extensions: var extensions }
            && (extensions.Count == 0 || extensions.Any(extension => choice.Name.EndsWith(extension, StringComparison.OrdinalIgnoreCase)));
    }
}
