// Usage: PACK CSV CATALOG. The CSV has the pack's levels, and the catalog is the sample game's.
using System.Diagnostics;
using System.Text.Encodings.Web;
using System.Text.Json;
using Levelpack;
using Levelpack.Benchmark;

(string packPath, string csvPath) = (args[0], args[1]);
using Pack pack = Pack.Open(packPath);
using Catalog catalog = Catalog.Open(args[2]);
var unescaped = new Json(new JsonSerializerOptions(Json.Default.Options) { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping });
byte[][] json = [.. pack.Select(level => JsonSerializer.SerializeToUtf8Bytes(PlainLevel.Of(level), unescaped.PlainLevel))];
if (Csv.Parse(csvPath).Sum(level => level.Words.Count) != pack.Sum(level => level.Words.Count))
    throw new InvalidDataException("The CSV and the pack differ.");

var random = new Random(1);
var buffer = new LevelBuffer();
var text = new char[256];
int Any() => random.Next(pack.Count);

Report("a level as spans", Measure(() => pack.Read(Any(), buffer)));
Report("a string into a span", Measure(() => catalog.TryGet("action.next", text, out _)));
Report("a plural into a span", Measure(() => catalog.TryFormat("words.found", text, out _, ("count", Any()))));
Compare("a Level object", () => GC.KeepAlive(pack[Any()]), "System.Text.Json", () => JsonSerializer.Deserialize(json[Any()], Json.Default.PlainLevel));
Compare("file to first Level", () =>
{
    using Pack opened = Pack.Open(packPath);
    GC.KeepAlive(opened[0]);
}, "parsing the CSV", () => GC.KeepAlive(Csv.Parse(csvPath)[0]));

static void Report(string name, (double Time, long Bytes) figure, string comparison = "") =>
    Console.WriteLine($"C#, {name,-21} {figure.Time,10:N0} ns {figure.Bytes,6:N0} managed bytes{comparison}");

static void Compare(string name, Action ours, string peerName, Action peer)
{
    var (own, other) = (Measure(ours), Measure(peer));
    Report(name, own, $"   {peerName} {other.Time:N0} ns   {other.Time / own.Time:N1} times as fast");
}

// The median time of 15 rounds, after a warm-up that lets the JIT finish, and the garbage of all.
static (double Time, long Bytes) Measure(Action action)
{
    long calls = 0;
    for (var warmUp = Stopwatch.StartNew(); warmUp.ElapsedMilliseconds < 1500; calls++)
        action();
    calls = calls / 40 + 1;
    var times = new double[15];
    long allocated = GC.GetAllocatedBytesForCurrentThread();
    for (int round = 0; round < times.Length; round++)
    {
        long start = Stopwatch.GetTimestamp();
        for (long call = 0; call < calls; call++)
            action();
        times[round] = Stopwatch.GetElapsedTime(start).TotalNanoseconds / calls;
    }
    allocated = GC.GetAllocatedBytesForCurrentThread() - allocated;
    return (times.Order().ElementAt(times.Length / 2), (long)Math.Ceiling((double)allocated / calls / times.Length));
}
