package dev.orrery.editor.internal.files;

import dev.orrery.scene.spi.json.AtomicFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The scenes and prefabs of one game that were opened or saved last, kept one a line in a file. */
public final class RecentFiles {
  private static final int MAX_FILES = 10;

  private final Path store;

  public RecentFiles(Path store) {
    this.store = store;
  }

  /** Returns those that still exist, the latest first. */
  public List<Path> list() {
    try {
      return Files.readAllLines(store).stream()
          .map(File::new)
          .filter(File::isFile)
          .map(File::toPath)
          .limit(MAX_FILES)
          .toList();
    } catch (IOException noneYet) {
      return List.of();
    }
  }

  /**
   * Puts a file first.
   *
   * @throws dev.orrery.scene.file.SceneException if the list cannot be written
   */
  public void add(Path file) {
    String text =
        Stream.concat(Stream.of(file), list().stream())
            .distinct()
            .limit(MAX_FILES)
            .map(path -> path + "\n")
            .collect(Collectors.joining());
    AtomicFile.write(store, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }
}
