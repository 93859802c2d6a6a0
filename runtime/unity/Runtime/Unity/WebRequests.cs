#nullable enable
using System;
using System.IO;
using System.Threading.Tasks;
using UnityEngine.Networking;

namespace Levelpack
{
    internal static class WebRequests
    {
        /// <summary>Sends a request, gives what <paramref name="take"/> makes of the answer, and disposes the request.</summary>
        public static async Task<T> SendAsync<T>(this UnityWebRequest request, Func<UnityWebRequest, T> take)
        {
            using (request)
            {
                var done = new TaskCompletionSource<bool>();
                request.SendWebRequest().completed += _ => done.SetResult(true);
                await done.Task;
                return request.result == UnityWebRequest.Result.Success ? take(request) : throw new IOException($"{request.url}: {request.error}");
            }
        }
    }
}
