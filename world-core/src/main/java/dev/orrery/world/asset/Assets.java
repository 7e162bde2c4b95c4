package dev.orrery.world.asset;

import com.google.inject.Inject;
import dev.orrery.world.AssetPath;
import dev.orrery.world.WorldModule;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.FileSystemException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Opens a world's images, fonts, sounds and maps, and lists what is wrong with them. Inject it, or
 * get it from {@code world.module}.
 *
 * <pre>{@code
 * assets.load(new AssetPath("art/boss.png"));      // now, and not in the middle of the fight
 * assets.release(new AssetPath("art/forest.png"));
 * assets.problems().forEach(System.err::println);
 * }</pre>
 *
 * <p>A path is looked up in the world's asset root, then in the working directory, and then at the
 * top of the class path. Any thread may call any method. Nothing here is part of a snapshot, and
 * closing the world releases everything.
 *
 * @since 1.1.0
 */
public final class Assets extends WorldModule implements AssetSource {

  private static final int MAX_PROBLEMS_PER_PATH = 20;

  /** A loader's value or its failure, and the normalized paths of the files that it opened. */
  private record Result(
      @Nullable Object value, @Nullable IOException failure, Set<AssetPath> files) {}

  /** All that is kept for one path. */
  private static final class Entry {
    final Map<AssetLoader<?>, Result> results = new ConcurrentHashMap<>();
    final AtomicInteger problemCount = new AtomicInteger();
    volatile boolean preloaded;
    volatile byte @Nullable [] bytes;

    boolean wasMadeFrom(AssetPath file) {
      return results.values().stream().anyMatch(result -> result.files.contains(file));
    }
  }

  private final Map<AssetPath, Entry> entries = new ConcurrentHashMap<>();
  private final Set<AssetProblem> problems = new CopyOnWriteArraySet<>();
  private final List<AssetListener> listeners = new CopyOnWriteArrayList<>();
  private volatile Lookup lookup;

  /** Lets a game that lacks {@link AssetsModule} reach the error that says to install it. */
  @Inject
  Assets() {
    this(null);
  }

  /** Creates assets outside any world, with a root or with null for none. */
  public Assets(@Nullable AssetSource root) {
    lookup = new Lookup(root);
  }

  /**
   * Changes the root, and reloads everything if it is another. In a game with scenes, call {@code
   * Scenes.setAssetRoot}, which calls this.
   */
  public void setRoot(@Nullable AssetSource root) {
    if (!Objects.equals(root, lookup.root)) {
      lookup = new Lookup(root);
      reloadAll();
    }
  }

  /**
   * Opens a file. A failure, or a path in the wrong letter case, is also recorded as a problem.
   *
   * @throws IOException if it is missing or cannot be read
   */
  @Override
  public InputStream open(AssetPath path) throws IOException {
    byte[] bytes = entry(path).bytes;
    if (bytes != null) {
      return new ByteArrayInputStream(bytes);
    }
    try {
      Lookup.Found found = lookup.open(path);
      if (found.wrongCase() != null) {
        report(path, Lookup.sentence(found.wrongCase()));
      }
      return found.in();
    } catch (IOException e) {
      report(path, Lookup.describe(e));
      throw e;
    }
  }

  /**
   * Returns the content of a file.
   *
   * @throws IOException if it is missing, unreadable or over 256 MiB; that is also a problem
   */
  @Override
  public byte[] read(AssetPath path) throws IOException {
    try {
      return AssetSource.super.read(path);
    } catch (IOException e) {
      report(path, Lookup.describe(e));
      throw e;
    }
  }

  /**
   * Returns what a loader makes of a file, or null if it fails, which is a problem. Either outcome
   * is kept until the file is released or reloaded, so this is cheap enough for every frame.
   */
  @SuppressWarnings("unchecked") // A result is kept under the loader that made it.
  public <T> @Nullable T get(AssetPath path, AssetLoader<T> loader) {
    return (T) result(path, loader).value;
  }

  /**
   * Like {@link #get}, for an asset that the game cannot do without.
   *
   * @throws UncheckedIOException if the loader fails
   */
  @SuppressWarnings("unchecked") // A result is kept under the loader that made it.
  public <T> T require(AssetPath path, AssetLoader<T> loader) {
    Result result = result(path, loader);
    if (result.failure != null) {
      throw new UncheckedIOException(path + ": " + Lookup.describe(result.failure), result.failure);
    }
    return (T) Objects.requireNonNull(result.value);
  }

  /** Returns a problem if a file is missing or in the wrong case, else null. Records nothing. */
  public @Nullable AssetProblem findProblem(AssetPath path) {
    try {
      Lookup.Found found = lookup.open(path);
      found.in().close();
      String wrongCase = found.wrongCase();
      return wrongCase == null ? null : new AssetProblem(path, Lookup.sentence(wrongCase));
    } catch (IOException e) {
      return new AssetProblem(path, Lookup.describe(e));
    }
  }

  /**
   * Records and logs a problem, unless it is known or its path has 20 already. It stays until a
   * release or reload.
   */
  public void report(AssetPath path, String message) {
    Entry entry = entry(path);
    AssetProblem problem = new AssetProblem(path, message);
    if (entry.problemCount.get() < MAX_PROBLEMS_PER_PATH && problems.add(problem)) {
      entry.problemCount.incrementAndGet();
      System.getLogger(Assets.class.getName()).log(Level.WARNING, problem);
    }
  }

  /** Returns the problems of the assets that have been asked for, oldest first. */
  public List<AssetProblem> problems() {
    return List.copyOf(problems);
  }

  /** Returns every path that has been asked for and not released, whether it was found or not. */
  public Set<AssetPath> used() {
    return Set.copyOf(entries.keySet());
  }

  /**
   * Reads a file into memory ahead of its use, and tells the back ends to make its texture or
   * sound.
   *
   * @return false if it cannot be read, which is a problem
   */
  public boolean load(AssetPath path) {
    Entry entry = entry(path);
    entry.preloaded = true;
    if (entry.bytes == null) {
      try {
        entry.bytes = read(path);
      } catch (IOException reported) {
        return false;
      }
      listeners.forEach(listener -> listener.onLoad(path));
    }
    return true;
  }

  /** Frees all that was made from a file. If it is used again, it is loaded again. */
  public void release(AssetPath path) {
    AssetPath file = path.normalized();
    release(used -> used.normalized().equals(file));
  }

  /** Frees everything. */
  public void releaseAll() {
    release(used -> true);
  }

  /**
   * Drops a file and all that was made from it, so that they are read again. Call it when the file
   * has changed.
   */
  public void reload(AssetPath path) {
    AssetPath file = path.normalized();
    reload(used -> used.normalized().equals(file) || entry(used).wasMadeFrom(file));
  }

  /** Drops everything, so that it is read again. */
  public void reloadAll() {
    reload(used -> true);
  }

  /** Adds a listener, and notifies it at once of the files that are loaded ahead. */
  public void addListener(AssetListener listener) {
    listeners.add(Objects.requireNonNull(listener, "listener"));
    entries.forEach(
        (path, entry) -> {
          if (entry.bytes != null) {
            listener.onLoad(path);
          }
        });
  }

  /** Removes a listener, if it is there. */
  public void removeListener(AssetListener listener) {
    listeners.remove(listener);
  }

  @Override
  protected void deinitialize() {
    releaseAll();
  }

  private Entry entry(AssetPath path) {
    Entry entry = entries.get(Objects.requireNonNull(path, "path"));
    return entry != null ? entry : entries.computeIfAbsent(path, unused -> new Entry());
  }

  private Result result(AssetPath path, AssetLoader<?> loader) {
    Entry entry = entry(path);
    Result known = entry.results.get(loader);
    if (known != null) {
      return known;
    }
    // Not computeIfAbsent: a loader may be slow, and may ask for other assets.
    Result made = make(path, loader);
    return Objects.requireNonNullElse(entry.results.putIfAbsent(loader, made), made);
  }

  private Result make(AssetPath path, AssetLoader<?> loader) {
    Set<AssetPath> files = new HashSet<>();
    try {
      Object value =
          loader.load(
              path,
              file -> {
                files.add(file.normalized());
                return open(file);
              });
      return new Result(
          Objects.requireNonNull(value, "An asset loader returned null."), null, files);
    } catch (IOException e) {
      // A file that this one refers to has been reported under its own path.
      boolean another =
          e instanceof FileSystemException missing
              && !path.normalized()
                  .equals(new AssetPath(String.valueOf(missing.getFile())).normalized());
      report(path, another ? Lookup.sentence("it needs " + e.getMessage()) : Lookup.describe(e));
      return new Result(null, e, files);
    }
  }

  private void release(Predicate<AssetPath> which) {
    List<AssetPath> paths = entries.keySet().stream().filter(which).toList();
    forget(paths);
    paths.forEach(path -> listeners.forEach(listener -> listener.onRelease(path)));
  }

  private void reload(Predicate<AssetPath> which) {
    List<AssetPath> paths = entries.keySet().stream().filter(which).toList();
    List<AssetPath> ahead = paths.stream().filter(path -> entry(path).preloaded).toList();
    forget(paths);
    paths.forEach(path -> listeners.forEach(listener -> listener.onReload(path)));
    ahead.forEach(this::load);
  }

  private void forget(List<AssetPath> paths) {
    paths.forEach(entries::remove);
    problems.removeIf(problem -> paths.contains(problem.path()));
  }
}
