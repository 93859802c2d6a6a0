# The native library finds this class, its methods and its address by name. Java never reads the
# fields that hold the buffers, but without them the collector would free what the library reads.
-keep,includedescriptorclasses class com.levelpack.OpenFile {
  native <methods>;
  <fields>;
}
-dontwarn org.jetbrains.annotations.NotNull, org.jetbrains.annotations.Nullable
