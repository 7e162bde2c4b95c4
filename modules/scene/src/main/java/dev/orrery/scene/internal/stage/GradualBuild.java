package dev.orrery.scene.internal.stage;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.internal.origin.LoadedScene;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.world.GameObject;
import java.util.Arrays;
import java.util.List;

/**
 * Builds a scene a little at a time, in three passes: all objects, disabled; then their components
 * and fields; then it enables the objects.
 */
public final class GradualBuild {
  private static final int PASSES = 3;

  private final Stage stage;
  private final BuildPlan plan;
  private final Template scene;
  private final Builder builder;
  private final LoadedScene loaded;
  private int created;
  private int filledGroups;
  private int filled;
  private int nextToEnable;
  private int activated;
  private boolean cancelled;

  public GradualBuild(Stage stage, BuildPlan plan) {
    this.stage = stage;
    this.plan = plan;
    scene = plan.scene;
    builder = new Builder(stage, scene, scene.nodes);
    loaded = stage.noteLoad(scene);
    stage.halfLoaded.add(this);
  }

  public String name() {
    return scene.file;
  }

  public List<Problem> warnings() {
    return scene.warnings;
  }

  public List<GameObject> roots() {
    return builder.roots();
  }

  boolean isOf(LoadedScene other) {
    return loaded.number() == other.number();
  }

  public boolean isBuilt() {
    return filledGroups == plan.groups.size();
  }

  public boolean isDone() {
    return activated == scene.order.length;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  public float progress() {
    return isDone()
        ? 1
        : (float) ((created + filled + activated) / (double) (PASSES * (long) scene.order.length));
  }

  /**
   * Works on about so many objects, and stops once all are built. If it throws, all are destroyed.
   */
  public void advance(int objects) {
    try {
      if (isBuilt()) {
        activate(objects);
      } else {
        fill(create(objects));
      }
    } catch (RuntimeException e) {
      stage.halfLoaded.remove(this);
      builder.undo(e);
      throw builder.failure(e);
    } catch (Error e) {
      stage.halfLoaded.remove(this);
      builder.undo(e);
      throw e;
    }
    if (isDone()) {
      stage.halfLoaded.remove(this);
    }
  }

  /** Returns what is left of the budget. */
  private int create(int budget) {
    int left = budget;
    for (; left > 0 && created < scene.order.length; left--) {
      int index = scene.order[created++];
      int parent = scene.parents.getInt(index);
      if (parent == Template.NONE || builder.isAlive(parent)) {
        GameObject object = builder.createObject(index, null);
        if (plan.activates[index] > 0) {
          object.setEnabled(false);
        }
        if (parent == Template.NONE) {
          stage.origins.of(object).scene = loaded;
        }
      }
    }
    return left;
  }

  private void fill(int budget) {
    for (int left = budget; left > 0 && !isBuilt() && !cancelled; ) {
      int[] group = plan.groups.get(filledGroups++);
      // The game may have destroyed some since they were made.
      builder.fill(Arrays.stream(group).filter(builder::isAlive).toArray(), false);
      filled += group.length;
      left -= group.length;
    }
  }

  private void activate(int budget) {
    for (int left = budget; left > 0 && !isDone() && !cancelled; ) {
      int index = scene.order[nextToEnable++];
      if (plan.activates[index] > 0 && scene.node(index).enabled && builder.isAlive(index)) {
        builder.object(index).setEnabled(true);
      }
      activated += plan.activates[index];
      left -= plan.activates[index];
    }
  }

  /** Ends the load, when the world no longer has its objects. */
  void abandon() {
    cancelled = true;
    stage.halfLoaded.remove(this);
  }

  /** Destroys what has been made. It finishes even if a callback throws, and then throws that. */
  public void cancel() {
    abandon();
    RuntimeException first = null;
    for (GameObject root : builder.roots()) {
      try {
        if (root.isAlive()) {
          root.destroy();
        }
      } catch (RuntimeException e) {
        first = first == null ? e : first;
      }
    }
    if (first != null) {
      throw first;
    }
  }
}
