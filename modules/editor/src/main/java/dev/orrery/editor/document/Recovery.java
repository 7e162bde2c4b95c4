package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.FileStamp;
import dev.orrery.scene.spi.json.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a draft of unsaved work on disk. A running editor holds a lock beside its draft, which the
 * system releases however the process ends; so a draft whose lock is free has been abandoned.
 */
final class Recovery {
  private static final double QUIET_SECONDS = 1;
  private static final double MAX_WAIT_SECONDS = 30;

  /**
   * A draft stalls the editor, so those of a huge scene are spaced by this multiple of its cost.
   */
  private static final double SPACING = 30;

  private final Session session;
  private final Path lockFile;
  private final String game;
  private @Nullable FileChannel lock;

  private long drafted = -1;
  private long lastSeen = -1;
  private double quiet;
  private double waited;
  private double cost;

  Recovery(Session session) {
    this.session = session;
    lockFile = session.project.recoveryFolder.resolve(UUID.randomUUID() + ".draft");
    game = session.project.gameName();
  }

  /** Lets time pass over unsaved work, and drafts it when the user rests or it is overdue. */
  void advance(double seconds, long version, @Nullable FileStamp origin) {
    quiet = version == lastSeen ? quiet + seconds : 0;
    lastSeen = version;
    waited = version == drafted ? 0 : waited + seconds;
    if ((quiet >= QUIET_SECONDS || waited >= MAX_WAIT_SECONDS) && waited >= cost * SPACING) {
      write(version, origin);
    }
  }

  /** Returns whether this version is safely on disk. */
  boolean write(long version, @Nullable FileStamp origin) {
    if (version == drafted) {
      return lock != null;
    }
    drafted = version;
    long start = System.nanoTime();
    Properties about = new Properties();
    about.setProperty("game", game);
    if (origin != null) {
      about.setProperty("file", origin.file.toString());
      about.setProperty("digest", origin.digest);
    }
    try {
      if (lock == null) {
        Files.createDirectories(session.project.recoveryFolder);
        lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        lock.lock();
      }
      AtomicFile.write(Draft.originBeside(lockFile), out -> about.store(out, null));
      AtomicFile.write(Draft.sceneBeside(lockFile), session.edited.scenes::save);
      return true;
    } catch (IOException | RuntimeException e) {
      session.notices.warn(
          "Unsaved work would not survive a crash, since no draft can be written. Save often. "
              + e);
      return false;
    } finally {
      cost = (System.nanoTime() - start) / 1e9;
    }
  }

  void discard() {
    drafted = -1;
    FileChannel held = lock;
    lock = null;
    if (held != null) {
      try {
        held.close();
        new Draft(lockFile, null, Instant.EPOCH).discard();
      } catch (IOException | UncheckedIOException e) {
        session.notices.warn("The draft of unsaved work cannot be deleted. " + e);
      }
    }
  }

  List<Draft> abandoned() {
    File[] locks =
        session
            .project
            .recoveryFolder
            .toFile()
            .listFiles((folder, name) -> name.endsWith(".draft"));
    return Arrays.stream(locks == null ? new File[0] : locks)
        .map(File::toPath)
        .filter(other -> !other.equals(lockFile))
        .flatMap(other -> read(other).stream())
        .sorted(Comparator.comparing(Draft::time).reversed())
        .toList();
  }

  private Optional<Draft> read(Path other) {
    try (FileChannel channel = FileChannel.open(other, StandardOpenOption.WRITE);
        InputStream in = Files.newInputStream(Draft.originBeside(other))) {
      Properties about = new Properties();
      about.load(in);
      if (channel.tryLock() == null || !game.equals(about.getProperty("game"))) {
        return Optional.empty();
      }
      String file = about.getProperty("file");
      FileStamp origin =
          file == null ? null : new FileStamp(Path.of(file), about.getProperty("digest", ""));
      return Optional.of(
          new Draft(
              other, origin, Files.getLastModifiedTime(Draft.sceneBeside(other)).toInstant()));
    } catch (IOException
        | OverlappingFileLockException
        | IllegalArgumentException inUseOrUnfinished) {
      return Optional.empty();
    }
  }
}
