package dev.orrery.editor.internal.reload;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folders and jars that hold a game's own classes, as opposed to those of its libraries. */
public final class CodePath {
  /** Orrery and what it is built on. The editor shares these classes with the game. */
  private static final Pattern LIBRARY =
      Pattern.compile(
          "(dev\\.orrery\\.(world|managers|processor|draw|spatial|scene|gameplay|sound|libgdx|tiled"
              + "|launcher|physics|snapshot|testkit|editor)|com\\.google\\.(inject|common|errorprone"
              + "|j2objc|thirdparty)|com\\.badlogic\\.gdx|tools\\.jackson|com\\.formdev|it\\.unimi"
              + "|org\\.(joml|lwjgl|dyn4j|jspecify|aopalliance|objectweb|objenesis)"
              + "|picocli|jakarta|javax?|kotlin)\\..*");

  /** A class path may name a folder that holds much else, such as the home directory. */
  private static final int MAX_FILES = 100_000;

  final List<Path> entries;

  /** The loader of the classes that the editor was started with. */
  final ClassLoader original;

  /** The jar that holds the editor, and so probably other libraries, if it holds the game too. */
  final @Nullable Path fatJar;

  /** Such as {@code com.acme.}: in the fat jar, only classes below these are the game's. */
  private final Set<String> domains;

  CodePath(List<Path> entries, List<Class<?>> gameClasses, @Nullable Path editorLocation) {
    this.entries = entries;
    original = gameClasses.get(0).getClassLoader();
    fatJar =
        editorLocation != null
                && entries.contains(editorLocation)
                && Files.isRegularFile(editorLocation)
            ? editorLocation
            : null;
    domains =
        gameClasses.stream().map(type -> domainOf(type.getName())).collect(Collectors.toSet());
  }

  /**
   * Finds where a game's classes came from.
   *
   * @param known the classes of the game's modules and components
   * @param given the folders and jars that the project names, or null to search
   * @return null if there is nothing to reload
   */
  public static @Nullable CodePath find(Collection<Class<?>> known, @Nullable List<Path> given) {
    List<Class<?>> own =
        known.stream()
            .filter(type -> type.getClassLoader() != null && !isLibrary(type.getName()))
            .toList();
    if (own.isEmpty()) {
      return null;
    }
    List<Path> entries = given != null ? given : search(own);
    return entries.isEmpty()
        ? null
        : new CodePath(entries, own, locationOf(CodePath.class).orElse(null));
  }

  /** Returns the folder or jar that a class was loaded from. */
  public static Optional<Path> locationOf(Class<?> type) {
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return source == null || source.getLocation() == null
        ? Optional.empty()
        : pathOf(source.getLocation());
  }

  /** A class folder may hold helper classes and no component, so all such folders count. */
  private static List<Path> search(List<Class<?>> own) {
    ClassLoader loader = own.get(0).getClassLoader();
    Stream<Path> classPath =
        loader instanceof URLClassLoader urls
            ? Arrays.stream(urls.getURLs()).flatMap(url -> pathOf(url).stream())
            : Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path", ""))
                .filter(entry -> !entry.isEmpty() && new File(entry).isDirectory())
                .map(entry -> canonical(new File(entry)));
    return Stream.concat(
            own.stream().flatMap(type -> locationOf(type).stream()),
            classPath.filter(Files::isDirectory))
        .distinct()
        .toList();
  }

  private static Optional<Path> pathOf(URL url) {
    try {
      return Optional.of(canonical(Path.of(url.toURI()).toFile()));
    } catch (URISyntaxException | RuntimeException notAFile) {
      return Optional.empty();
    }
  }

  /** Returns the one spelling of a path, with links followed, that can be compared. */
  public static Path canonical(File file) {
    try {
      return file.getCanonicalFile().toPath();
    } catch (IOException unreadable) {
      return file.toPath().toAbsolutePath().normalize();
    }
  }

  private static String domainOf(String className) {
    int first = className.indexOf('.');
    int second = className.indexOf('.', first + 1);
    return className.substring(0, Math.max(first, second) + 1);
  }

  private static boolean isLibrary(String className) {
    return LIBRARY.matcher(className).matches();
  }

  /** Returns the name of the game's class in a file of an entry, or null if it holds none. */
  @Nullable String gameClassIn(Path entry, String file) {
    // No class has a hyphen in its name, unlike module-info and what is under META-INF.
    if (!file.endsWith(".class") || file.replace("package-info", "").contains("-")) {
      return null;
    }
    String name = file.substring(0, file.length() - ".class".length()).replace('/', '.');
    boolean foreign = entry.equals(fatJar) && !isInDomain(name);
    return foreign || isLibrary(name) ? null : name;
  }

  private boolean isInDomain(String name) {
    return domains.stream()
        .anyMatch(domain -> domain.isEmpty() ? !name.contains(".") : name.startsWith(domain));
  }

  /** Says whether a resource lies in one of the entries. */
  boolean holds(URL resource) {
    String text = resource.toString();
    try {
      URL file =
          text.startsWith("jar:") && text.contains("!/")
              ? URI.create(text.substring("jar:".length(), text.indexOf("!/"))).toURL()
              : resource;
      return pathOf(file).filter(path -> entries.stream().anyMatch(path::startsWith)).isPresent();
    } catch (IOException | IllegalArgumentException notAFile) {
      return false;
    }
  }

  /** Returns the time and size of each file that a build writes. It changes while one runs. */
  Map<Path, String> stamp() throws IOException {
    Map<Path, String> stamp = new TreeMap<>();
    for (Path entry : entries) {
      Files.walkFileTree(entry, new Lister(entry, stamp));
    }
    return stamp;
  }

  static String nameIn(Path folder, Path file) {
    return folder.relativize(file).toString().replace(File.separatorChar, '/');
  }

  private final class Lister extends SimpleFileVisitor<Path> {
    private final Path entry;
    private final Map<Path, String> stamp;
    private int seen;

    Lister(Path entry, Map<Path, String> stamp) {
      this.entry = entry;
      this.stamp = stamp;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      String name = nameIn(entry, folder);
      return name.contains(".") || isLibrary(name.replace('/', '.') + ".")
          ? FileVisitResult.SKIP_SUBTREE
          : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      if (++seen > MAX_FILES) {
        throw new IOException(
            "%s holds over %d files. Name the class folders with Project.withCodePath."
                .formatted(entry, MAX_FILES));
      }
      String name = nameIn(entry, file);
      if (file.equals(entry) || name.startsWith("META-INF/") || gameClassIn(entry, name) != null) {
        stamp.put(file, attributes.lastModifiedTime() + " " + attributes.size());
      }
      return FileVisitResult.CONTINUE;
    }

    /** A build deletes files, and whole folders, at any moment. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException gone) {
      return FileVisitResult.CONTINUE;
    }
  }
}
