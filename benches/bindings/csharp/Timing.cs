using System.Runtime.InteropServices;

namespace Levelpack.Benchmark;

/// <summary>Times calls, each of which takes the number of a probe.</summary>
internal static class Timing
{
    public const int Probes = 1024;

    private const int Rounds = 11, ProcessCpuClock = 2;
    private const double RoundNs = 1e7;
#if NET
    // .NET compiles a method for speed only after it has been in use for a while. System.Text.Json
    // is still four times too slow after 0.4 seconds.
    private const double WarmUpNs = 2e9;
#else
    private const double WarmUpNs = 0;
#endif

    private static int next;

    /// <summary>Prints the median time.</summary>
    public static void Time(string name, Action<int> call)
    {
        int calls = 1;
        while (Round(call, calls) < RoundNs)
            calls *= 2;
        for (double spent = 0; spent < WarmUpNs;)
            spent += Round(call, calls);
        double[] times = [.. Enumerable.Range(0, Rounds).Select(_ => Round(call, calls)).OrderBy(time => time)];
        Console.WriteLine(FormattableString.Invariant($"{name}\t{times[Rounds / 2] / calls}"));
    }

    /// <summary><see cref="Time"/> for the span API. It fails if the call makes garbage.</summary>
    public static void TimeWithoutGarbage(string name, Action<int> call)
    {
        Time(name, call);
        Round(call, Probes);
        long before = GC.GetAllocatedBytesForCurrentThread();
        Round(call, Probes);
        if (GC.GetAllocatedBytesForCurrentThread() != before)
            throw new InvalidOperationException($"\"{name}\" makes garbage.");
    }

    private static double Round(Action<int> call, int calls)
    {
        double start = CpuTime();
        for (int done = 0; done < calls; done++)
            call(next = (next + 1) % Probes);
        return CpuTime() - start;
    }

    private static unsafe double CpuTime()
    {
        long* time = stackalloc long[2];
        return clock_gettime(ProcessCpuClock, time) == 0 ? time[0] * 1e9 + time[1] : throw new PlatformNotSupportedException();
    }

    [DllImport("libc")]
    private static extern unsafe int clock_gettime(int clock, long* time);
}
