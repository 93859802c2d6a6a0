# The native library finds this class, its methods and its address by name. Only the constructor reads
# the fields that hold the buffers, but without them the collector would free what the library reads.
-keep,includedescriptorclasses class com.levelpack.OpenFile {
  native <methods>;
  <fields>;
}
-dontwarn org.jetbrains.annotations.NotNull, org.jetbrains.annotations.Nullable
