package dev.orrery.editor.document;

import dev.orrery.scene.Scenes;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.GameObject;
import dev.orrery.world.World;
import dev.orrery.world.WorldException;
import dev.orrery.world.WorldFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A world in the editor's care, with what is selected in it. Its game code cannot throw out. */
final class HostedWorld {
  // Beyond this the frame is given up: describing 100,000 exceptions would freeze the editor.
  private static final int MOST_FAILURES_A_RUN = 100;

  final World world;
  final Scenes scenes;
  final SceneEditing editing;

  /** Ids, which outlast undo and are shared with the copy that plays. */
  List<Long> selected = List.of();

  private final Notices notices;
  private boolean running;
  private int failures;

  HostedWorld(WorldFactory.Builder builder, Notices notices) {
    this.notices = notices;
    world = builder.errorHandler(this::handle).create();
    scenes = world.module(Scenes.class);
    editing = new SceneEditing(world);
    world.profiler().setEnabled(true);
  }

  private void handle(WorldException failure) {
    if (running && ++failures > MOST_FAILURES_A_RUN) {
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
      gameCode.run();
    } catch (RuntimeException | LinkageError | AssertionError | VirtualMachineError failure) {
      failures++;
      notices.report(failure);
    } finally {
      running = false;
    }
    return failures == 0;
  }

  List<Long> idsOf(List<GameObject> objects) {
    return objects.stream().map(editing::idOf).toList();
  }

  /** Leaves out those that are gone. */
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
