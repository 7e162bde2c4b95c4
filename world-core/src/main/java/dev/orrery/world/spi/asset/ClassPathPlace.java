package dev.orrery.world.spi.asset;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleReader;
import java.lang.module.ModuleReference;
import java.lang.module.ResolvedModule;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The resources of a class loader and of the module path.
 *
 * @param loader the loader to ask
 * @param folder the folder to look under, or {@code ""}
 */
public record ClassPathPlace(ClassLoader loader, String folder) implements AssetPlace {
  /** Returns the place for the calling thread's class loader. */
  public static ClassPathPlace ofThisThread(String folder) {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    return new ClassPathPlace(
        context == null ? ClassLoader.getSystemClassLoader() : context, folder);
  }

  @Override
  public @Nullable InputStream open(String path) throws IOException {
    URL found = find(resourceName(path));
    return found == null ? null : found.openStream();
  }

  @Override
  public @Nullable String spelling(String path) throws IOException {
    String name = resourceName(path);
    URL found = find(name);
    if (found != null && !found.getProtocol().equals("file")) {
      return path; // A jar finds only the exact spelling.
    }
    String other = null;
    for (Path entry : entries()) {
      String spelling =
          Files.isDirectory(entry)
              ? new FolderPlace(entry, false).spelling(name)
              : found == null ? spellingInJar(entry, name) : null;
      if (name.equals(spelling)) {
        return path;
      }
      other = other == null ? spelling : other;
    }
    return other == null ? null : other.substring(name.length() - path.length());
  }

  private String resourceName(String path) {
    return folder.isEmpty() ? path : folder + "/" + path;
  }

  private @Nullable URL find(String name) throws IOException {
    URL url = loader.getResource(name);
    if (url != null) {
      return url;
    }
    // To Java a module's folders are packages, and a class loader hides those that are not open.
    for (ModuleReference module : modulePath()) {
      try (ModuleReader reader = module.open()) {
        Optional<URI> found = reader.find(name);
        if (found.isPresent()) {
          return found.get().toURL();
        }
      }
    }
    return null;
  }

  private static List<ModuleReference> modulePath() {
    return ModuleLayer.boot().configuration().modules().stream()
        .map(ResolvedModule::reference)
        .filter(module -> module.location().filter(ClassPathPlace::isFile).isPresent())
        .toList();
  }

  /** Returns the folders and jars that resources come from, as far as Java tells. */
  private Set<Path> entries() {
    Set<Path> entries = new LinkedHashSet<>();
    for (ClassLoader at = loader; at != null; at = at.getParent()) {
      if (at instanceof URLClassLoader listing) {
        for (URL url : listing.getURLs()) {
          if (url.getProtocol().equals("file")) {
            entries.add(toPath(url));
          }
        }
      }
    }
    for (String entry : System.getProperty("java.class.path", "").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        entries.add(Path.of(entry));
      }
    }
    modulePath().forEach(module -> entries.add(Path.of(module.location().orElseThrow())));
    return entries;
  }

  private static boolean isFile(URI location) {
    return "file".equals(location.getScheme());
  }

  private static Path toPath(URL url) {
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException notEscaped) {
      return new File(url.getPath()).toPath();
    }
  }

  private static @Nullable String spellingInJar(Path jar, String name) throws IOException {
    if (!Files.isRegularFile(jar)) {
      return null;
    }
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream()
          .map(ZipEntry::getName)
          .filter(name::equalsIgnoreCase)
          .findFirst()
          .orElse(null);
    } catch (ZipException notAJar) {
      return null; // The class loader skips it too.
    }
  }

  @Override
  public List<String> list() {
    return entries().stream()
        .flatMap(entry -> Listings.ofClassPath(entry, folder).stream())
        .toList();
  }

  @Override
  public @Nullable Path findFile(String path) {
    try {
      URL found = find(resourceName(path));
      return found != null && found.getProtocol().equals("file") ? toPath(found) : null;
    } catch (IOException unreadable) {
      return null; // Opening it tells why.
    }
  }

  @Override
  public String toString() {
    return "class path /" + folder;
  }
}
