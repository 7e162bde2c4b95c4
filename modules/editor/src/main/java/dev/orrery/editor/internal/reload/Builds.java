package dev.orrery.editor.internal.reload;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the builds of one game, and refuses those that are not whole. */
public final class Builds {
  private final CodePath path;
  private final Set<String> originalClasses;

  /** What the game could not load from the start, such as optional libraries. */
  private final Set<String> optional = new HashSet<>();

  private volatile String runningDigest;
  private Map<Path, String> lastRead;
  private Map<Path, String> lastSeen;

  /**
   * Takes the files as they are now for the running code, and makes that code independent of them.
   *
   * @throws ReloadException if they cannot be read
   */
  public Builds(CodePath path) {
    this.path = path;
    if (path.fatJar != null) {
      RunningJar.protect(path.fatJar, path.original);
    }
    lastRead = stamp();
    lastSeen = lastRead;
    Build first = Build.read(path, lastRead.keySet());
    originalClasses = Set.copyOf(first.classes.keySet());
    runningDigest = first.digest();
    try (BuildLoader loader = new BuildLoader(path, first, originalClasses)) {
      for (ClassFile file : first.classes.values()) {
        file.uses.stream().filter(name -> !loader.provides(name)).forEach(optional::add);
        // The JVM reads a class when it is first used. By then a failed build may have deleted it.
        if (failureToLoad(file.name, path.original) != null) {
          optional.add(file.name);
        }
      }
    }
  }

  /** Says whether the files have changed since they were read, but not since the last call. */
  public synchronized boolean hasSettledChange() {
    Map<Path, String> before = lastSeen;
    lastSeen = stamp();
    return lastSeen.equals(before) && !lastSeen.equals(lastRead);
  }

  /**
   * Loads the files as they are now.
   *
   * @return null if they hold the code that is running
   * @throws ReloadException if they are not a whole build
   */
  public synchronized @Nullable BuildLoader load() {
    lastRead = stamp();
    Build build = Build.read(path, lastRead.keySet());
    BuildLoader loader = new BuildLoader(path, build, originalClasses);
    if (build.digest().equals(runningDigest)) {
      loader.close();
      return null;
    }
    try {
      if (!stamp().equals(lastRead)) {
        throw new ReloadException("The build is still writing its files.", null);
      }
      check(build, loader);
      return loader;
    } catch (RuntimeException refused) {
      loader.close();
      throw refused;
    }
  }

  /** Notes that the editor now runs a build. */
  public void setRunning(BuildLoader loader) {
    runningDigest = loader.digest();
  }

  private void check(Build build, BuildLoader loader) {
    if (build.classes.isEmpty()) {
      throw new ReloadException(
          "There are no classes in " + path.entries.get(0) + "." + Build.UNFINISHED, null);
    }
    Set<String> checked = new HashSet<>(optional);
    for (ClassFile file : build.classes.values()) {
      if (file.hasCompileErrors) {
        throw new ReloadException(file.name + " has compile errors. Mend them.", null);
      }
      for (String used : file.uses) {
        if (checked.add(used) && !loader.provides(used)) {
          throw new ReloadException(
              "%s needs the class %s, which is missing.%s A new library needs a restart."
                  .formatted(file.name, used, Build.UNFINISHED),
              null);
        }
      }
      Throwable failure = optional.contains(file.name) ? null : failureToLoad(file.name, loader);
      if (failure != null) {
        throw new ReloadException(
            "%s cannot be loaded: %s.%s".formatted(file.name, failure, Build.UNFINISHED), failure);
      }
    }
  }

  private static @Nullable Throwable failureToLoad(String name, ClassLoader loader) {
    try {
      Class.forName(name, false, loader);
      return null;
    } catch (ClassNotFoundException | LinkageError | SecurityException failure) {
      return failure;
    }
  }

  private Map<Path, String> stamp() {
    try {
      return path.stamp();
    } catch (IOException e) {
      throw new ReloadException("The game's classes cannot be listed. " + e.getMessage(), e);
    }
  }
}
