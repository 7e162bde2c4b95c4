package dev.orrery.scene.file;

import com.google.inject.Inject;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where prefabs, and scenes named by an {@link AssetPath}, are looked up.
 *
 * <pre>{@code
 * AssetRoot root = AssetRoot.folder(Path.of("mods")).orElse(AssetRoot.classPath("assets"));
 * }</pre>
 *
 * <p>No path leads out of a root: not by {@code ..}, an absolute path or a symbolic link.
 */
public final class AssetRoot {
  private sealed interface Place {
    @Nullable InputStream open(String path) throws IOException;
  }

  private record Folder(Path folder) implements Place {
    @Override
    public @Nullable InputStream open(String path) throws IOException {
      Path file = folder.resolve(path);
      if (!Files.isRegularFile(file)) {
        return null;
      }
      Path real = file.toRealPath();
      if (!real.startsWith(folder.toRealPath())) {
        throw new IOException("it is a link that leads out of the asset root, " + this);
      }
      return Files.newInputStream(real);
    }

    @Override
    public String toString() {
      return "folder " + folder;
    }
  }

  private record ClassPath(ClassLoader loader, String folder) implements Place {
    @Override
    public @Nullable InputStream open(String path) {
      return loader.getResourceAsStream(folder.isEmpty() ? path : folder + "/" + path);
    }

    @Override
    public String toString() {
      return "class path /" + folder;
    }
  }

  private final List<Place> places;

  // Injectable, so that a game without SceneModule is told of that, and not of a missing binding.
  @Inject
  AssetRoot() {
    this(classPath("").places);
  }

  private AssetRoot(List<Place> places) {
    this.places = places;
  }

  /** Looks in a folder of the file system, which need not exist yet. */
  public static AssetRoot folder(Path folder) {
    return new AssetRoot(List.of(new Folder(folder.toAbsolutePath().normalize())));
  }

  /** Looks among the calling thread's class path resources, under a folder or under {@code ""}. */
  public static AssetRoot classPath(String folder) {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    ClassLoader loader = context == null ? ClassLoader.getSystemClassLoader() : context;
    return new AssetRoot(List.of(new ClassPath(loader, inside(folder.replaceFirst("^/", "")))));
  }

  /** Returns the folders that this looks in, in order. The class path is not among them. */
  public List<Path> folders() {
    return places.stream()
        .filter(Folder.class::isInstance)
        .map(place -> ((Folder) place).folder())
        .toList();
  }

  /** Returns a root that looks here first and then in the other. */
  public AssetRoot orElse(AssetRoot other) {
    List<Place> both = new ArrayList<>(places);
    both.addAll(other.places);
    return new AssetRoot(List.copyOf(both));
  }

  /**
   * Returns an asset, named by its path in the shortest spelling. It need not exist until opened.
   *
   * @throws IllegalArgumentException if the path leads out of this root
   */
  public Source source(AssetPath asset) {
    String path = inside(asset.path());
    return new NamedSource(path, () -> open(path));
  }

  private InputStream open(String path) throws IOException {
    for (Place place : places) {
      try {
        InputStream in = path.isEmpty() ? null : place.open(path);
        if (in != null) {
          return in;
        }
      } catch (InvalidPathException e) {
        throw new IOException("this system cannot spell that file name: " + e.getReason(), e);
      }
    }
    throw new NoSuchFileException(path, null, "there is no such file in the asset root, " + this);
  }

  private static String inside(String path) {
    Deque<String> steps = new ArrayDeque<>();
    boolean leaves = path.startsWith("/") || path.startsWith("\\") || path.contains(":");
    for (String step : path.split("[/\\\\]", -1)) {
      if (step.equals("..")) {
        leaves |= steps.pollLast() == null;
      } else if (!step.isEmpty() && !step.equals(".")) {
        steps.add(step);
      }
    }
    if (leaves) {
      throw new IllegalArgumentException(
          "The path \""
              + path
              + "\" leads out of the asset root. Write it from the root down, as in"
              + " \"prefabs/rock.prefab.json\".");
    }
    return String.join("/", steps);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AssetRoot that && places.equals(that.places);
  }

  @Override
  public int hashCode() {
    return places.hashCode();
  }

  @Override
  public String toString() {
    return places.stream().map(Place::toString).collect(Collectors.joining(" or "));
  }
}
