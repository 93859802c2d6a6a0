using System.Runtime.CompilerServices;

// As much of the components as possible lives here, where it cannot depend on Unity.
[assembly: InternalsVisibleTo("Levelpack.Unity")]
