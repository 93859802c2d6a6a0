/** Reads the levels and strings that Levelpack builds. {@link com.levelpack.GameContent} opens a build. */
package com.levelpack;
