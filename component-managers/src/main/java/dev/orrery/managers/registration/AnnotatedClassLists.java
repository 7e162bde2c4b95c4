package dev.orrery.managers.registration;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The lists of annotated classes that the processor writes, one for each compilation.
 *
 * <p>All jars have the same service file, so a careless merge keeps only one, and the others' hooks
 * and modules would silently be missing. A list has one of many names, chosen by a hash, so it
 * nearly always survives the merge, and can be found again without scanning.
 */
final class AnnotatedClassLists {
  // The processor's ServiceFiles writes these names.
  private static final String PREFIX = "META-INF/orrery/registered-";
  private static final int NAMES = 256;

  private AnnotatedClassLists() {}

  /** The binary names of the classes on all lists. */
  static Set<String> read(ClassLoader loader) {
    Set<String> types = new TreeSet<>();
    try {
      for (int i = 0; i < NAMES; i++) {
        for (URL list : Collections.list(loader.getResources(PREFIX + i))) {
          URLConnection connection = list.openConnection();
          // A cached connection would hold the jar open after its loader is closed.
          connection.setUseCaches(false);
          try (InputStream in = connection.getInputStream()) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8).lines().forEach(types::add);
          }
        }
      }
    } catch (IOException unreadable) {
      throw new UncheckedIOException("Could not read the files " + PREFIX + "*", unreadable);
    }
    return types;
  }

  /** An incremental build leaves old lists behind, so the class itself is asked. */
  static boolean isStillAnnotated(String className, ClassLoader loader) {
    try {
      return Stream.of(Class.forName(className, false, loader).getAnnotations())
          .map(annotation -> annotation.annotationType().getPackageName())
          .anyMatch(AnnotatedClassLists.class.getPackageName()::equals);
    } catch (ClassNotFoundException | LinkageError gone) {
      return false;
    }
  }
}
