package dev.orrery.scene.spi.json;

import dev.orrery.scene.file.SceneException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
public final class AtomicFile {
  /** Writes the new content. If it throws, the old file stays. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  interface Rename {
    void run() throws IOException;
  }

  private static final long LONGEST_PAUSE_MILLIS = 256;

  private AtomicFile() {}

  /**
   * Writes a file and any missing folders. A link is followed, and permissions are kept.
   *
   * @throws SceneException if the file cannot be written
   */
  public static void write(Path file, Content content) {
    try {
      replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), content);
    } catch (IOException e) {
      throw failed(file, e);
    } catch (UncheckedIOException e) {
      throw failed(file, Objects.requireNonNull(e.getCause()));
    }
  }

  private static void replace(Path target, Content content) throws IOException {
    boolean exists = Files.exists(target);
    if (exists && !Files.isRegularFile(target)) {
      throw new IOException("it is a folder or a device, not a file");
    }
    // A rename would replace a read-only file, which version control uses to mean "locked".
    if (exists && !Files.isWritable(target)) {
      throw new IOException("it is read-only");
    }
    Path folder = Objects.requireNonNull(target.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft = folder.resolve(".orrery-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        content.writeTo(Channels.newOutputStream(channel));
        // Without this, a power cut can leave the new name on a file that has no content yet.
        channel.force(true);
      }
      patiently(() -> Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /**
   * Windows refuses a rename while another program has either file open, as virus scanners and
   * indexers do for a moment after each write. So this tries again, for half a second in all.
   */
  static void patiently(Rename rename) throws IOException {
    for (long pause = 1; ; pause *= 2) {
      try {
        rename.run();
        return;
      } catch (FileSystemException refused) {
        if (pause > LONGEST_PAUSE_MILLIS) {
          throw refused;
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(pause));
      }
    }
  }

  private static SceneException failed(Path file, IOException e) {
    return new SceneException(
        file.toString(), "The file cannot be saved: " + reason(e) + ". Nothing was changed.", e);
  }

  /** Puts an exception into words; several say nothing but the file's name. */
  static String reason(IOException e) {
    if (e instanceof FileSystemException about && about.getReason() != null) {
      return about.getReason();
    } else if (e instanceof NoSuchFileException) {
      return "there is no such file";
    } else if (e instanceof AccessDeniedException) {
      return "permission is denied";
    } else if (e instanceof FileAlreadyExistsException) {
      return e.getMessage() + " is not a folder";
    }
    return String.valueOf(e.getMessage());
  }
}
