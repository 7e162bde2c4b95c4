package dev.orrery.editor.document;

import dev.orrery.editor.internal.reload.ContextLoader;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldFactory;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A world that the editor runs, with what is selected in it. What its game code throws becomes a
 * notice.
 */
final class HostedWorld {
  // Beyond this the frame is given up: describing 100,000 exceptions would freeze the editor.
  private static final int MAX_FAILURES_PER_RUN = 100;

  final World world;
  final Scenes scenes;
  final SceneEditing editing;

  /** The ids of the selected objects. They stay the same through undo, and in play. */
  List<Long> selected = List.of();

  List<Problem> loadWarnings = List.of();

  /** In play, the world's ids of the objects that came from the scene. */
  final LongSet fromScene = new LongOpenHashSet();

  /** The asset root that the game itself gives a world. */
  final AssetRoot gameRoot;

  private final Notices notices;
  private final @Nullable ClassLoader loader;
  private boolean running;
  private int failures;

  HostedWorld(WorldFactory.Builder builder, Notices notices, @Nullable ClassLoader loader) {
    this.loader = loader;
    this.notices = notices;
    world = builder.errorHandler(this::handle).create();
    scenes = world.module(Scenes.class);
    gameRoot = scenes.assetRoot();
    editing = new SceneEditing(world);
    world.profiler().setEnabled(true);
  }

  private void handle(WorldException failure) {
    if (running && ++failures > MAX_FAILURES_PER_RUN) {
      throw failure;
    }
    // An object's id is 0 for failures that concern none, and so while the world is being made.
    GameObject object =
        failure.objectId() == 0 || editing == null ? null : world.find(failure.objectId());
    notices.report(failure, object == null ? 0 : editing.idOf(object));
  }

  /** Runs game code, turns what it throws into notices, and says whether all went well. */
  boolean run(Runnable gameCode) {
    running = true;
    failures = 0;
    try {
      ContextLoader.run(loader, gameCode);
    } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError failure) {
      failures++;
      notices.report(failure);
    } finally {
      running = false;
    }
    return failures == 0;
  }

  /** Returns the asset root that looks in a folder first, and then where the game does. */
  AssetRoot rootFor(@Nullable Path folder) {
    return folder == null ? gameRoot : AssetRoot.folder(folder).orElse(gameRoot);
  }

  void useFolder(@Nullable Path folder) {
    scenes.setAssetRoot(rootFor(folder));
  }

  /** Returns the roots that a save writes. */
  List<GameObject> savedRoots() {
    return editing.roots().stream().filter(root -> !root.hasTag(Scenes.UNSAVED)).toList();
  }

  List<Long> idsOf(List<GameObject> objects) {
    return objects.stream().map(editing::idOf).toList();
  }

  /** Returns the objects with these ids, leaving out the destroyed ones. */
  List<GameObject> find(List<Long> ids) {
    List<GameObject> found = new ArrayList<>();
    for (long id : ids) {
      GameObject object = editing.find(id);
      if (object != null) {
        found.add(object);
      }
    }
    return Collections.unmodifiableList(found);
  }

  void checkOwn(GameObject object) {
    if (object.world() != world || !object.isAlive()) {
      throw new IllegalArgumentException(
          ("Object %s is not in the world that the document shows. Undo, play and stop replace"
                  + " objects, so keep document.idOf(object) and find it again.")
              .formatted(object));
    }
  }

  void close() {
    run(world::close);
  }
}
