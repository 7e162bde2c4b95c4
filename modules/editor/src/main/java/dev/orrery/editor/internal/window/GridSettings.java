package dev.orrery.editor.internal.window;

import com.google.common.primitives.Doubles;
import dev.orrery.editor.internal.viewport.ViewOptions;
import dev.orrery.scene.spi.json.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** Keeps a game's grid size and snapping from one run of the editor to the next. */
final class GridSettings {
  private static final double MIN_SIZE = 1e-4;
  private static final double MAX_SIZE = 1e6;

  private final Path file;
  private final ViewOptions options;

  /** Sets the options to what the file has, if there is one. */
  GridSettings(Path file, ViewOptions options) {
    this.file = file;
    this.options = options;
    Properties kept = read(file);
    Double size = Doubles.tryParse(kept.getProperty("size", ""));
    options.gridSize = size != null && isAllowed(size) ? size : 0;
    options.snap = Boolean.parseBoolean(kept.getProperty("snap"));
  }

  void setSnap(boolean snap) {
    options.snap = snap;
    write();
  }

  /** Throws {@link IllegalArgumentException} for text that is no allowed size. */
  void setSize(String typed) {
    Double size = Doubles.tryParse(typed.replace(',', '.'));
    if (size == null || !isAllowed(size)) {
      throw new IllegalArgumentException(
          "The grid size must be 0, or a number from 0.0001 to 1000000, but was \"%s\"."
              .formatted(typed));
    }
    options.gridSize = size;
    write();
  }

  private static boolean isAllowed(double size) {
    return size == 0 || (size >= MIN_SIZE && size <= MAX_SIZE);
  }

  private static Properties read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Properties kept = new Properties();
      kept.load(in);
      return kept;
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      return new Properties();
    }
  }

  private void write() {
    Properties kept = new Properties();
    kept.setProperty("size", Double.toString(options.gridSize));
    kept.setProperty("snap", Boolean.toString(options.snap));
    AtomicFile.write(file, out -> kept.store(out, null));
  }
}
