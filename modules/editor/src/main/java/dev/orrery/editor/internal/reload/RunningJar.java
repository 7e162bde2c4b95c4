package dev.orrery.editor.internal.reload;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * Keeps the editor running while the jar that it runs from is rebuilt. Maven and Gradle overwrite a
 * jar in place, and the JVM would then read the editor's own classes from the wrong offsets.
 */
final class RunningJar {
  private RunningJar() {}

  /**
   * Replaces the jar by an exact copy of itself. The JVM keeps the file that it has open, which no
   * longer has a name, so a build can only overwrite the copy.
   */
  static void protect(Path jar, ClassLoader loader) {
    Path copy = jar.resolveSibling(jar.getFileName() + "." + ProcessHandle.current().pid());
    // Resources are read through a second handle, which the JDK opens at the first use and keeps.
    String resource = RunningJar.class.getName().replace('.', '/') + ".class";
    try (InputStream opened = loader.getResourceAsStream(resource)) {
      if (opened != null && Files.isWritable(jar)) {
        Files.copy(jar, copy, StandardCopyOption.COPY_ATTRIBUTES);
        Files.move(copy, jar, StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException locked) {
      // Windows lets nobody replace an open jar, and that includes the build.
      System.getLogger(RunningJar.class.getName())
          .log(System.Logger.Level.DEBUG, "Cannot replace " + jar, locked);
      if (!copy.toFile().delete()) {
        copy.toFile().deleteOnExit();
      }
    }
  }
}
