package dev.orrery.scene.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Bytes to read, and the name that problems give them.
 *
 * <pre>{@code
 * scenes.load(Source.of("downloaded level", bytes));
 * }</pre>
 */
public interface Source {
  /** Returns the name that problems show as their file. */
  String name();

  /**
   * Opens the bytes from their start. One load may call this several times.
   *
   * @throws IOException if they cannot be read
   */
  InputStream open() throws IOException;

  /** Reads from a file, which need not exist until it is opened. */
  static Source of(Path file) {
    return new NamedSource(file.toString(), () -> Files.newInputStream(file));
  }

  /** Reads from an array, which is not copied. */
  static Source of(String name, byte[] bytes) {
    return new NamedSource(name, () -> new ByteArrayInputStream(bytes));
  }

  /** Reads from text. */
  static Source of(String name, String text) {
    return of(name, text.getBytes(StandardCharsets.UTF_8));
  }
}
