package dev.orrery.scene.internal.building;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.internal.origin.LoadedScene;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.world.GameObject;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds a scene a few objects at a time, in four passes over its objects: it creates them,
 * disabled, with their class components; sets the fields; adds the data components; and enables
 * them. Opening callbacks are postponed until the last pass.
 */
public final class GradualBuild {
  private static final int PASSES = 4;

  /**
   * An object with components is enabled together with its subtree, whose objects its callbacks may
   * enable and disable, if that has at most this many objects.
   */
  private static final int MAX_ENABLED_TOGETHER = 256;

  private final SceneContext context;
  private final Template scene;
  private final Builder builder;
  private final LongList rootIds;

  /** The nodes that keep their enabled flag, since an ancestor holds them inactive. */
  private final BitSet enabledWithAncestor = new BitSet();

  private @Nullable LoadedScene loaded;

  // How many objects each pass has done.
  private int created;
  private int filled;
  private int completed;
  private int enabled;

  private boolean cancelled;

  /**
   * Does all that takes longer for a larger scene. It touches no world, so any thread may call it.
   */
  public GradualBuild(SceneContext context, Template scene) {
    this.context = context;
    this.scene = scene;
    builder = new Builder(context, scene, scene.nodes);
    rootIds = new LongArrayList(scene.rootCount);
    findSmallSubtrees();
  }

  private void findSmallSubtrees() {
    int[] below = new int[scene.size()];
    for (int i = scene.order.length - 1; i >= 0; i--) {
      int parent = scene.parents.getInt(scene.order[i]);
      if (parent != Template.NONE) {
        below[parent] += below[scene.order[i]] + 1;
      }
    }
    for (int index : scene.order) {
      int parent = scene.parents.getInt(index);
      if (parent != Template.NONE
          && (enabledWithAncestor.get(parent)
              || (scene.node(parent).components.length > 0
                  && below[parent] < MAX_ENABLED_TOGETHER))) {
        enabledWithAncestor.set(index);
      }
    }
  }

  /** Makes the load known to the world, before the first {@link #advance}. */
  public void start() {
    loaded = context.noteLoad(scene);
    context.halfLoaded.add(this);
  }

  public String name() {
    return scene.file;
  }

  public List<Problem> warnings() {
    return scene.warnings;
  }

  public LongList rootIds() {
    return rootIds;
  }

  boolean isOf(LoadedScene other) {
    return Objects.requireNonNull(loaded).number() == other.number();
  }

  public boolean isBuilt() {
    return completed == scene.order.length;
  }

  public boolean isDone() {
    return enabled == scene.order.length;
  }

  public boolean isCancelled() {
    return cancelled;
  }

  public float progress() {
    double done = (double) created + filled + completed + enabled;
    return isDone() ? 1 : (float) (done / PASSES / scene.order.length);
  }

  /** Works on so many objects, or until all are built. If it throws, all are destroyed. */
  public void advance(int objects) {
    try {
      if (isBuilt()) {
        enable(objects);
      } else {
        for (int i = 0; i < objects && !isBuilt() && !cancelled; i++) {
          buildNext();
        }
      }
    } catch (RuntimeException e) {
      context.halfLoaded.remove(this);
      builder.undo(e);
      throw builder.failure(e);
    } catch (Error e) {
      context.halfLoaded.remove(this);
      builder.undo(e);
      throw e;
    }
    if (isDone()) {
      context.halfLoaded.remove(this);
    }
  }

  /** The game may destroy objects between two calls, so each pass skips those that are gone. */
  private void buildNext() {
    if (created < scene.order.length) {
      create(scene.order[created++]);
    } else if (filled < scene.order.length) {
      int index = scene.order[filled++];
      if (builder.isAlive(index)) {
        builder.setFields(index, false);
      }
    } else if (builder.hasKeyedFields()) {
      builder.setNextKeyedField();
    } else {
      int index = scene.order[completed++];
      builder.addData(index);
      builder.addRequired(index);
      postponeCallbacks(index);
    }
  }

  private void create(int index) {
    int parent = scene.parents.getInt(index);
    if (parent != Template.NONE && !builder.isAlive(parent)) {
      return;
    }
    GameObject object = builder.createObject(index, null);
    if (!enabledWithAncestor.get(index)) {
      object.setEnabled(false);
    }
    if (parent == Template.NONE) {
      context.origins.of(object).scene = loaded;
      rootIds.add(object.id());
    }
    builder.addComponents(index);
    postponeCallbacks(index);
  }

  private void postponeCallbacks(int index) {
    if (builder.isAlive(index)) {
      builder.object(index).components().forEach(context.componentPort::postponeOpening);
    }
  }

  private void enable(int objects) {
    for (int count = 0; !isDone() && !cancelled; count++) {
      int index = scene.order[enabled];
      boolean alone = !enabledWithAncestor.get(index);
      if (alone && count >= objects) {
        return;
      }
      enabled++;
      if (builder.isAlive(index)) {
        GameObject object = builder.object(index);
        object.components().forEach(context.componentPort::resumeOpening);
        if (alone && scene.node(index).enabled) {
          object.setEnabled(true);
        }
      }
    }
  }

  /** Ends the load, and leaves its objects to the caller. */
  public void abandon() {
    cancelled = true;
    context.halfLoaded.remove(this);
  }
}
