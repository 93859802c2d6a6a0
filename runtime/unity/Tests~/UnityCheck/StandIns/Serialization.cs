// JsonUtility, and SerializedObject for string fields. As in Unity, an edit reaches its objects only when it is applied.
#pragma warning disable CS0626, CS0824, CA1003, CA1018, CA1707, CA1708, CA1710, CA1711, CA1715, CA1716, CA1720, CA1816
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization.Json;
using System.Text;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEngine
{
    public static class JsonUtility
    {
        public static T FromJson<T>(string json) =>
            (T)new DataContractJsonSerializer(typeof(T)).ReadObject(new MemoryStream(Encoding.UTF8.GetBytes(json)));
    }
}

namespace UnityEditor
{
    public class SerializedObject : IDisposable
    {
        private readonly Dictionary<string, string> edits = new();
        private Object[] targets;

        public SerializedObject(Object obj) : this(new[] { obj }) { }
        public SerializedObject(Object[] objs) => targets = objs;

        public Object[] targetObjects => targets ?? throw new ObjectDisposedException(nameof(SerializedObject));

        public SerializedProperty FindProperty(string propertyPath) => new(this, propertyPath);

        public bool ApplyModifiedProperties()
        {
            foreach (Object target in targetObjects)
            {
                foreach ((string path, string value) in edits)
                    Write(target, path.Split('.'), value);
                if (edits.Count > 0)
                    (target as Behaviour)?.Send("OnValidate");
            }
            return edits.Count > 0;
        }

        public void Dispose() => targets = null;

        internal void Edit(string path, string value) => edits[path] = value;

        internal IEnumerable<string> Values(string path) => targetObjects.Select(target =>
            edits.GetValueOrDefault(path) ?? (string)path.Split('.').Aggregate((object)target, (owner, name) => Field(owner, name).GetValue(owner)) ?? "");

        private static object Write(object owner, string[] path, string value)
        {
            FieldInfo field = Field(owner, path[0]);
            field.SetValue(owner, path.Length == 1 ? value : Write(field.GetValue(owner), path.Skip(1).ToArray(), value));
            return owner;
        }

        private static FieldInfo Field(object owner, string name) =>
            owner.GetType().GetFields(Object.Declared).Single(field => field.Name == name && field.IsDefined(typeof(SerializeField)));
    }

    public class SerializedProperty
    {
        internal SerializedProperty(SerializedObject owner, string path) => (serializedObject, propertyPath) = (owner, path);

        public SerializedObject serializedObject { get; }
        public string propertyPath { get; }
        public string displayName => propertyPath;
        public bool hasMultipleDifferentValues => serializedObject.Values(propertyPath).Distinct().Count() > 1;

        public string stringValue
        {
            get => serializedObject.Values(propertyPath).First();
            set => serializedObject.Edit(propertyPath, value);
        }

        public SerializedProperty FindPropertyRelative(string relativePropertyPath) => new(serializedObject, $"{propertyPath}.{relativePropertyPath}");
    }
}
