package dev.orrery.editor.internal.files;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.orrery.scene.file.SceneException;
import dev.orrery.world.AssetPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary asset folder with one file, to try new content before the real file is written. */
public final class TrialFolder implements AutoCloseable {
  private final Path folder;
  private final Path file;

  private TrialFolder(Path folder, Path file) {
    this.file = file;
    this.folder = folder;
  }

  /**
   * Creates the folder.
   *
   * @throws SceneException if it cannot be written
   */
  public static TrialFolder holding(AssetPath path, byte[] content) {
    try {
      Path folder = Files.createTempDirectory("orrery-trial");
      Path file = folder.resolve(path.path());
      MoreFiles.createParentDirectories(file);
      Files.write(file, content);
      return new TrialFolder(folder, file);
    } catch (IOException e) {
      throw new SceneException(
          path.path(), "The prefab cannot be tried, since no temporary file can be made: " + e, e);
    }
  }

  public Path folder() {
    return folder;
  }

  public Path file() {
    return file;
  }

  /**
   * Returns the file's present content.
   *
   * @throws SceneException if it cannot be read
   */
  public byte[] read() {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw new SceneException(file.toString(), "The file cannot be read: " + e, e);
    }
  }

  @Override
  public void close() {
    try {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException e) {
      // A file that is left over must not stop the save.
      System.getLogger(TrialFolder.class.getName())
          .log(System.Logger.Level.WARNING, folder + " cannot be deleted: " + e);
    }
  }
}
