package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.FileStamp;
import dev.orrery.scene.file.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Unsaved work that an editor left behind when it crashed or was killed.
 *
 * <pre>{@code
 * for (Draft draft : document.abandonedDrafts()) {
 *   if (userWants(draft)) { document.recover(draft); break; }
 * }
 * }</pre>
 *
 * <p>It stays on disk until it is recovered or discarded.
 */
public final class Draft {
  final Path lockFile;
  final @Nullable FileStamp origin;

  private final Instant time;

  Draft(Path lockFile, @Nullable FileStamp origin, Instant time) {
    this.lockFile = lockFile;
    this.origin = origin;
    this.time = time;
  }

  /** Returns the file that was being edited, or null if the scene had none. */
  public @Nullable Path file() {
    return origin == null ? null : origin.file;
  }

  /** Returns when the draft was last written. */
  public Instant time() {
    return time;
  }

  /**
   * Deletes it for good.
   *
   * @throws UncheckedIOException if its files cannot be deleted
   */
  public void discard() {
    try {
      Files.deleteIfExists(sceneBeside(lockFile));
      Files.deleteIfExists(originBeside(lockFile));
      Files.deleteIfExists(lockFile);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "The draft " + sceneBeside(lockFile) + " cannot be deleted.", e);
    }
  }

  /** Returns the draft's text under the name of its file, which tells a prefab from a scene. */
  Source source() {
    return new Source() {
      @Override
      public String name() {
        return Session.nameOf(file());
      }

      @Override
      public InputStream open() throws IOException {
        return Files.newInputStream(sceneBeside(lockFile));
      }
    };
  }

  static Path sceneBeside(Path lockFile) {
    return Path.of(lockFile + ".scene.json");
  }

  static Path originBeside(Path lockFile) {
    return Path.of(lockFile + ".properties");
  }
}
