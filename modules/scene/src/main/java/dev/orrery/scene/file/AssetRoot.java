package dev.orrery.scene.file;

import com.google.inject.Inject;
import dev.orrery.world.AssetPath;
import dev.orrery.world.asset.AssetSource;
import dev.orrery.world.spi.asset.AssetPlace;
import dev.orrery.world.spi.asset.ClassPathPlace;
import dev.orrery.world.spi.asset.FolderPlace;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Where every {@link AssetPath} is looked up: scenes, prefabs, images, fonts, maps and sounds.
 *
 * <pre>{@code
 * AssetRoot root = AssetRoot.folder(Path.of("mods")).orElse(AssetRoot.classPath("assets"));
 * }</pre>
 *
 * <p>A path cannot leave its root, whether by {@code ..}, as an absolute path or through a symbolic
 * link. A root is immutable.
 */
public final class AssetRoot implements AssetSource {
  private final List<AssetPlace> places;

  // Injectable, so that a game without SceneModule is told of that, and not of a missing binding.
  @Inject
  AssetRoot() {
    this(classPath("").places);
  }

  private AssetRoot(List<AssetPlace> places) {
    this.places = places;
  }

  /** Looks in a folder of the file system, which need not exist yet. */
  public static AssetRoot folder(Path folder) {
    return new AssetRoot(List.of(new FolderPlace(folder.toAbsolutePath().normalize(), true)));
  }

  /**
   * Looks in a folder of the calling thread's class path, also inside jars. {@code ""} is the top.
   *
   * @throws IllegalArgumentException if the folder leads above the top of the class path
   */
  public static AssetRoot classPath(String folder) {
    return new AssetRoot(
        List.of(ClassPathPlace.ofThisThread(inside(folder.replaceFirst("^/", "")))));
  }

  /** Returns the folders that this looks in, in order. The class path is not among them. */
  public List<Path> folders() {
    return places.stream()
        .filter(FolderPlace.class::isInstance)
        .map(place -> ((FolderPlace) place).folder())
        .toList();
  }

  /** Returns a root that looks here first and then in the other. */
  public AssetRoot orElse(AssetRoot other) {
    List<AssetPlace> both = new ArrayList<>(places);
    both.addAll(other.places);
    return new AssetRoot(List.copyOf(both));
  }

  /**
   * Returns the source of an asset's bytes, named by its normalized path. The asset need not exist
   * until the source is opened.
   *
   * @throws IllegalArgumentException if the path leads out of this root
   */
  public Source source(AssetPath asset) {
    String path = inside(asset.path());
    return new NamedSource(path, () -> open(path));
  }

  @Override
  public InputStream open(AssetPath asset) throws IOException {
    try {
      return source(asset).open();
    } catch (IllegalArgumentException e) {
      throw new IOException("it leads out of the asset root, " + this, e);
    }
  }

  @Override
  public @Nullable String checkCase(AssetPath asset) {
    return AssetPlace.checkCase(places, asset.normalized().path());
  }

  /**
   * Lists the assets, sorted by path. It reads the disk on each call. It leaves out hidden files,
   * and stops after 20,000 files of a folder. At the top of the class path, it also leaves out
   * code, native libraries, and the folders of a jar that hold classes.
   *
   * @since 1.1.0
   */
  public List<AssetPath> list() {
    return places.stream()
        .flatMap(place -> place.list().stream())
        .distinct()
        .sorted()
        .map(AssetPath::new)
        .toList();
  }

  /**
   * Returns the file of an asset, or null if it is missing or inside a jar.
   *
   * @throws IllegalArgumentException if the path leads out of this root
   * @since 1.1.0
   */
  public @Nullable Path findFile(AssetPath asset) {
    String path = inside(asset.path());
    for (AssetPlace place : places) {
      Path file = place.findFile(path);
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  private InputStream open(String path) throws IOException {
    InputStream in = AssetPlace.openFirst(places, path);
    if (in == null) {
      String wrongCase = AssetPlace.checkCase(places, path);
      throw new NoSuchFileException(
          path,
          null,
          "there is no such file in the asset root, "
              + this
              + (wrongCase == null ? "" : "; " + wrongCase));
    }
    return in;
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
    return places.stream().map(AssetPlace::toString).collect(Collectors.joining(" or "));
  }
}
