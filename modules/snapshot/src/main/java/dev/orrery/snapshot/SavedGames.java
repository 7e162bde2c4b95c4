package dev.orrery.snapshot;

import com.google.inject.Inject;
import dev.orrery.scene.file.Limits;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.spi.json.AtomicFile;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.links.SceneLinks;
import dev.orrery.snapshot.internal.Image;
import dev.orrery.snapshot.internal.ImageRecorder;
import dev.orrery.snapshot.internal.ImageRestorer;
import dev.orrery.snapshot.internal.SnapshotParts;
import dev.orrery.snapshot.internal.file.SaveReader;
import dev.orrery.snapshot.internal.file.SaveWriter;
import dev.orrery.snapshot.internal.tape.CaptureException;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldModule;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Saves all of a world's state to a file, from which another process can continue exactly where
 * this one was. Inject it, or call {@code world.module(SavedGames.class)}.
 *
 * <pre>{@code
 * games.save(Path.of("saves/quick.save.json"));
 * games.load(Path.of("saves/quick.save.json")).forEach(System.err::println);
 * }</pre>
 *
 * <p>The state is that of a {@link Snapshot}. The file is versioned JSON, read with the type names,
 * aliases, migrations and limits that scenes have. Call these methods between updates. From inside
 * a step, as in a pause menu, pass the call to {@link dev.orrery.world.World#submit}. They throw
 * {@link IllegalStateException} inside a step or a loop over chunks, and if the world is closed.
 */
public final class SavedGames extends WorldModule {
  private static final String UNNAMED = "saved game";

  private final SnapshotParts parts;
  private final ImageRecorder recorder;
  private final ImageRestorer restorer;
  private final SceneLinks links;
  private final Limits limits;

  @Inject
  SavedGames(
      SnapshotParts parts,
      ImageRecorder recorder,
      ImageRestorer restorer,
      SceneLinks links,
      Limits limits) {
    this.restorer = restorer;
    this.links = links;
    this.parts = parts;
    this.recorder = recorder;
    this.limits = limits;
  }

  /**
   * Writes the file, and any missing folders. A crash or a full disk leaves the old file intact.
   *
   * @throws SceneException naming each field or message that cannot be saved, or why the file
   *     cannot be written
   * @throws IllegalStateException if a module or component could not be restored from the file, or
   *     deferred work is still queued
   * @throws WorldException if a module's {@code onCapturing} throws
   */
  public void save(Path file) {
    saving(() -> AtomicFile.write(file, out -> write(file.toString(), out)));
  }

  /**
   * Like {@link #save(Path)}, and throws the same, but writes to a stream, which stays open. If it
   * throws, discard what it wrote.
   */
  public void save(OutputStream out) {
    try {
      saving(() -> write(UNNAMED, out));
    } catch (UncheckedIOException failed) {
      throw new SceneException(
          UNNAMED, "The stream cannot be written: " + failed.getCause(), failed);
    }
  }

  private void write(String file, OutputStream out) {
    Image image = new Image();
    try {
      recorder.capture(image, ImageRecorder.Purpose.SAVE);
    } catch (CaptureException refused) {
      throw new SceneException(file, String.valueOf(refused.getMessage()), refused);
    }
    SaveWriter.write(parts, image, links.of(image.world.objects.instanceList()), limits, file, out);
  }

  private void saving(Runnable write) {
    parts.enter("save the game");
    try {
      parts.core.checkRestorable("save the game");
      write.run();
    } finally {
      parts.core.exit();
    }
  }

  /**
   * Replaces the world's state by a saved one, and returns the warnings. Every object that was in
   * the world is destroyed, and the saved ones come back as in {@link Snapshots#restore}.
   *
   * <p>Types and fields that this program lacks are warnings. They take no part in the game, and
   * later saves write them back for as long as the object or component that they belong to exists.
   *
   * @throws SceneException if the file cannot be read, or anything in it is wrong; the world is
   *     then unchanged
   * @throws WorldException if a callback or hook throws; the game is loaded all the same
   */
  public List<Problem> load(Path file) {
    return load(Source.of(file));
  }

  /** Like {@link #load(Path)}, and throws the same, but reads from any source of bytes. */
  public List<Problem> load(Source source) {
    parts.enter("load a saved game");
    try {
      Problems problems = new Problems(source.name());
      restorer.restore(SaveReader.read(parts, recorder, links, limits, source, problems));
      return problems.list();
    } finally {
      parts.core.exit();
    }
  }

  @Override
  protected void onCleared() {
    parts.unknownData = null;
  }
}
