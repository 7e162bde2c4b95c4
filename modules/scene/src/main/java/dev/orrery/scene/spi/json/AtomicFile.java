package dev.orrery.scene.spi.json;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.orrery.scene.file.SceneException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
public final class AtomicFile {
  /** Writes the new content. If it throws, the old file stays. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  interface Rename {
    void run() throws IOException;
  }

  private static final long MAX_PAUSE_MILLIS = 256;

  /** The name of a file that is being written, with the id of the process that writes it. */
  private static final Pattern TEMP_FILE =
      Pattern.compile("\\.orrery-(?:(\\d{1,18})\\.)?[0-9a-f-]{36}\\.tmp");

  private static final Duration MAX_SAVE_TIME = Duration.ofHours(1);

  private AtomicFile() {}

  /**
   * Writes a file and any missing folders. A link is followed, and permissions are kept. It works
   * on an interrupted thread, which stays interrupted.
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
    deleteAbandonedTempFiles(folder);
    Path tempFile =
        folder.resolve(
            ".orrery-" + ProcessHandle.current().pid() + "." + UUID.randomUUID() + ".tmp");
    try {
      // Unlike a FileChannel, this stream is not closed by an interrupt.
      try (OutputStream out = Files.newOutputStream(tempFile, StandardOpenOption.CREATE_NEW)) {
        if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(tempFile, Files.getPosixFilePermissions(target));
        }
        content.writeTo(out);
      }
      sync(tempFile);
      withRetries(() -> Files.move(tempFile, target, StandardCopyOption.ATOMIC_MOVE));
    } finally {
      Files.deleteIfExists(tempFile);
    }
  }

  /** Without this, a power cut can leave the new name on a file that has no content yet. */
  private static void sync(Path file) throws IOException {
    boolean interrupted = false;
    try {
      for (boolean done = false; !done; ) {
        interrupted |= Thread.interrupted();
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
          channel.force(true);
          done = true;
        } catch (ClosedByInterruptException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Deletes what processes that were killed in the middle of a save have left in the folder. */
  private static void deleteAbandonedTempFiles(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".orrery-*.tmp")) {
      for (Path file : files) {
        Matcher name = TEMP_FILE.matcher(file.getFileName().toString());
        if (name.matches() && !isBeingWritten(file, name.group(1))) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | DirectoryIteratorException notNow) {
      // The save itself can still succeed, and the next one tries again.
    }
  }

  /** Process ids are reused, so the age counts too. */
  private static boolean isBeingWritten(Path tempFile, @Nullable String process)
      throws IOException {
    return process != null
        && ProcessHandle.of(Long.parseLong(process)).isPresent()
        && Files.getLastModifiedTime(tempFile)
            .toInstant()
            .plus(MAX_SAVE_TIME)
            .isAfter(Instant.now());
  }

  /**
   * Windows refuses a rename while another program has either file open, as virus scanners and
   * indexers do for a moment after each write. So this tries again, for half a second in all.
   */
  static void withRetries(Rename rename) throws IOException {
    for (long pause = 1; ; pause *= 2) {
      try {
        rename.run();
        return;
      } catch (FileSystemException refused) {
        if (pause > MAX_PAUSE_MILLIS) {
          throw refused;
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(pause));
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
