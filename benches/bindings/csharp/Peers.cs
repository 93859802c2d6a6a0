using System.Globalization;
using System.Text.Encodings.Web;
using System.Text.Json;
using System.Text.Json.Serialization;

namespace Levelpack.Benchmark;

internal static class Peers
{
    /// <summary>Times what a game would do without Levelpack. The CSV has the pack's levels.</summary>
    public static void Time(Pack pack, int[] indices, string csvPath)
    {
        var unescaped = new Json(new JsonSerializerOptions(Json.Default.Options) { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping });
        byte[][] json = [.. indices.Select(index => JsonSerializer.SerializeToUtf8Bytes(PlainLevel.Of(pack[index]), unescaped.PlainLevel))];
        if (Csv.Parse(csvPath).Sum(level => level.Words.Count) != pack.Sum(level => level.Words.Count))
            throw new InvalidDataException("The CSV and the pack differ.");
        Timing.Time("peer: a level from JSON", at => JsonSerializer.Deserialize(json[at], Json.Default.PlainLevel));
        Timing.Time("peer: parsing the language", _ => Csv.Parse(csvPath));
    }
}

/// <summary>What a game would make of JSON or CSV: the same fields as a <see cref="Level"/>.</summary>
internal sealed class PlainLevel
{
    public string Id { get; set; } = "";
    public int Width { get; set; }
    public int Height { get; set; }
    public string[] Letters { get; set; } = [];
    public List<PlainWord> Words { get; set; } = [];

    public static PlainLevel Of(Level level) => new()
    {
        Id = level.Id,
        Width = level.Width,
        Height = level.Height,
        Letters = [.. level.Letters],
        Words = [.. level.Words.Select(word => new PlainWord { Value = word.Value, Direction = word.Direction, X = word.X, Y = word.Y, Role = word.Role })],
    };
}

internal sealed class PlainWord
{
    public string Value { get; set; } = "";
    public Direction Direction { get; set; }
    public int X { get; set; }
    public int Y { get; set; }
    public Role Role { get; set; }
}

/// <summary>System.Text.Json at its best: generated code, UTF-8 input, and no field that is 0.</summary>
[JsonSourceGenerationOptions(DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingDefault)]
[JsonSerializable(typeof(PlainLevel))]
internal sealed partial class Json : JsonSerializerContext;

internal static class Csv
{
    /// <summary>Parses what <c>levelpack unpack</c> writes. It is a fast parser: spans, and no quoting.</summary>
    public static List<PlainLevel> Parse(string path)
    {
        var levels = new List<PlainLevel>();
        Span<Range> cells = stackalloc Range[9];
        ReadOnlySpan<char> text = File.ReadAllText(path);
        foreach (ReadOnlySpan<char> line in text[(text.IndexOf('\n') + 1)..].TrimEnd().EnumerateLines())
        {
            line.Split(cells, ',');
            if (levels.Count == 0 || !line[cells[0]].SequenceEqual(levels[^1].Id))
                levels.Add(ParseLevel(line, cells));
            Direction direction = line[cells[5]][0] switch { 'h' => Direction.Horizontal, 'v' => Direction.Vertical, _ => Direction.None };
            Role role = direction == Direction.None ? Role.Bonus : Role.Answer;
            levels[^1].Words.Add(new() { Value = line[cells[4]].ToString(), Direction = direction, Role = role, X = Number(line[cells[6]]), Y = Number(line[cells[7]]) });
        }
        return levels;
    }

    private static PlainLevel ParseLevel(ReadOnlySpan<char> line, ReadOnlySpan<Range> cells) => new()
    {
        Id = line[cells[0]].ToString(),
        Letters = [.. line[cells[1]].ToString().Select(letter => letter.ToString())],
        Width = Number(line[cells[2]]),
        Height = Number(line[cells[3]]),
    };

    private static int Number(ReadOnlySpan<char> cell) => cell.IsEmpty ? 0 : int.Parse(cell, CultureInfo.InvariantCulture);
}
