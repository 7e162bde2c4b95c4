package dev.orrery.editor.internal.reload;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads the game's classes from one build, and all others from where the editor has them. */
public final class BuildLoader extends URLClassLoader {
  private final CodePath path;
  private final Build build;

  /** The original loader still has these classes, also those that this build has deleted. */
  private final Set<String> originalClasses;

  BuildLoader(CodePath path, Build build, Set<String> originalClasses) {
    // With the original loader as the parent, ServiceLoader would find the old registrations of a
    // game on the module path.
    super(
        "reloaded game",
        build.resources.stream().map(BuildLoader::urlOf).toArray(URL[]::new),
        getPlatformClassLoader());
    this.path = path;
    this.build = build;
    this.originalClasses = originalClasses;
  }

  private static URL urlOf(Path entry) {
    try {
      return entry.toUri().toURL();
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }

  String digest() {
    return build.digest();
  }

  /** Says whether a class is the game's, and comes from another build than this. */
  public boolean isOutdated(Class<?> type) {
    String name = type.getNestHost().getName();
    return !equals(type.getClassLoader())
        && (build.classes.containsKey(name) || originalClasses.contains(name));
  }

  /** Says whether a class can be loaded, without loading it. */
  boolean provides(String name) {
    String file = name.replace('.', '/') + ".class";
    return build.classes.containsKey(name)
        || name.startsWith("[")
        || name.startsWith("java.")
        || (!originalClasses.contains(name) && path.original.getResource(file) != null);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    ClassFile file = build.classes.get(name);
    if (file != null) {
      return defineClass(name, file.bytes, 0, file.bytes.length);
    } else if (originalClasses.contains(name)) {
      throw new ClassNotFoundException(name);
    }
    return path.original.loadClass(name);
  }

  @Override
  public @Nullable URL findResource(String name) {
    URL own = super.findResource(name);
    URL found = own != null ? own : path.original.getResource(name);
    return own == null && found != null && path.holds(found) ? null : found;
  }

  @Override
  public Enumeration<URL> findResources(String name) throws IOException {
    List<URL> all = Collections.list(super.findResources(name));
    path.original.resources(name).filter(url -> !path.holds(url)).forEach(all::add);
    return Collections.enumeration(all);
  }

  @Override
  public void close() {
    try {
      super.close();
    } catch (IOException e) {
      System.getLogger(BuildLoader.class.getName())
          .log(System.Logger.Level.WARNING, "The copy of a game's jar cannot be closed.", e);
    }
    build.deleteCopies();
  }
}
