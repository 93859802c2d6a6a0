package org.jetbrains.annotations;

/** Kotlin and IDEs know it by its name, so it is not shipped. */
public @interface Nullable {}
