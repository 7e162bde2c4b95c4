package dev.orrery.editor.internal.files;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.spi.json.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A replacement of a file's content, which can be taken back. */
public final class FileEdit {
  private final Path file;
  private final byte[] before;
  private final byte[] after;

  private FileEdit(Path file, byte[] before, byte[] after) {
    this.file = file;
    this.before = before;
    this.after = after;
  }

  /**
   * Reads a file, and returns the edit that would give it new content.
   *
   * @throws SceneException if it cannot be read
   */
  public static FileEdit of(Path file, byte[] content) {
    try {
      return new FileEdit(file, Files.readAllBytes(file), content);
    } catch (IOException e) {
      throw new SceneException(file.toString(), "The file cannot be read: " + e, e);
    }
  }

  public Path file() {
    return file;
  }

  /** Says whether the file still has the content that this edit replaces. */
  public boolean isCurrent() {
    try {
      return Arrays.equals(Files.readAllBytes(file), before);
    } catch (IOException gone) {
      return false;
    }
  }

  /** Says whether the new content is the same as the old. */
  public boolean isEmpty() {
    return Arrays.equals(before, after);
  }

  public void write() {
    AtomicFile.write(file, out -> out.write(after));
  }

  public FileEdit inverse() {
    return new FileEdit(file, after, before);
  }
}
