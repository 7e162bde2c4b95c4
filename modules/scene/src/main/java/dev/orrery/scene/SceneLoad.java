package dev.orrery.scene;

import dev.orrery.scene.file.AssetRoot;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.internal.building.GradualBuild;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.read.TemplateLoader;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * A scene that is parsed on another thread, and then brought into the world a little in each step.
 *
 * <pre>{@code
 * SceneLoad load = scenes.loadGradually(new AssetPath("levels/two.scene.json"), executor);
 *
 * // In each frame or update:
 * if (load.advance(2_000)) {
 *   level = load.scene();
 * } else {
 *   bar.show(load.progress());
 * }
 * }</pre>
 *
 * <p>No component gets a callback, and no object is active, until the whole scene is built. The
 * load either adds everything, or fails or is cancelled and leaves nothing. While a scene is half
 * loaded, snapshots, saved games and saving that scene are refused, and clearing or restoring the
 * world cancels the load. Closing the world cancels it in any state.
 *
 * <p>Only the time that parsing takes differs between runs. Equal calls of {@link #advance} from
 * {@link State#BUILDING} on give equal worlds. Call every method on the world's thread.
 *
 * @since 1.1.0
 */
public final class SceneLoad {
  /**
   * What a load is doing, or how it ended.
   *
   * @since 1.1.0
   */
  public enum State {
    /** The file is being read and checked. The world has nothing of it. */
    PARSING,
    /** The file is read, and {@link #advance} makes objects and components. None is active. */
    BUILDING,
    /** All is built, and {@link #advance} enables the objects in the order of the file. */
    ACTIVATING,
    /** The whole scene is in the world. */
    DONE,
    /** The file is wrong or could not be built. {@link #advance} throws the reason. */
    FAILED,
    /** The load was cancelled, and the world has nothing of it. */
    CANCELLED
  }

  private final SceneContext context;
  private final String name;
  private final AtomicBoolean cancelled = new AtomicBoolean();
  private @Nullable CompletableFuture<GradualBuild> parsing;
  private @Nullable GradualBuild build;
  private @Nullable RuntimeException failure;
  private @Nullable Scene scene;
  private boolean advancing;

  SceneLoad(SceneContext context, Source source, Executor executor) {
    this.context = context;
    name = source.name();
    TemplateLoader loader = context.loader();
    AssetRoot root = context.assetRoot();
    parsing =
        CompletableFuture.supplyAsync(
            () -> new GradualBuild(context, loader.readUnless(this::isAbandoned, source, root)),
            executor);
  }

  private boolean isAbandoned() {
    return cancelled.get() || context.isClosed();
  }

  /** Returns what the load is doing, or how it ended. */
  public State state() {
    if (scene != null) {
      return State.DONE;
    } else if (failure != null) {
      return State.FAILED;
    } else if (isAbandoned() || (build != null && build.isCancelled())) {
      return State.CANCELLED;
    } else if (build != null) {
      return build.isBuilt() ? State.ACTIVATING : State.BUILDING;
    }
    CompletableFuture<GradualBuild> parsed = Objects.requireNonNull(parsing);
    return !parsed.isDone()
        ? State.PARSING
        : parsed.isCompletedExceptionally() ? State.FAILED : State.BUILDING;
  }

  /** Returns a number that is 0 while the file is parsed, and then grows to 1 when all is done. */
  public float progress() {
    return scene != null ? 1 : build == null ? 0 : build.progress();
  }

  /**
   * Does the next part of the work, and returns whether the load is done. It never waits for the
   * parser.
   *
   * <p>Each object is worked on four times: to create it, to set its fields, to add its data
   * components, and to enable it. A call stops when building ends, so that the game can choose to
   * enable everything at once.
   *
   * @param objects how many objects to work on. An object with components is enabled together with
   *     a subtree of up to 256 objects, so a call may go that far past this number
   * @throws SceneException if the file is wrong, a key is taken, or a constructor or hook throws.
   *     What was made is destroyed, and later calls throw the same
   * @throws IllegalArgumentException if {@code objects} is less than 1
   * @throws IllegalStateException if the load was cancelled, or objects may not be created now
   */
  public boolean advance(int objects) {
    if (objects < 1) {
      throw new IllegalArgumentException(
          "A load cannot advance by " + objects + " objects. Pass 1 or more.");
    }
    State state = state();
    if (state == State.CANCELLED) {
      throw new IllegalStateException(
          "The load of "
              + name
              + " was cancelled, by cancel() or because the world was cleared, restored or closed. Start a new one.");
    } else if (failure != null) {
      throw failure;
    } else if (state == State.PARSING || state == State.DONE) {
      return state == State.DONE;
    }
    checkMayChange("advance");
    advancing = true;
    try {
      GradualBuild current = build == null ? start() : build;
      current.advance(objects);
      if (current.isDone() && !current.isCancelled()) {
        scene = new Scene(context.world, name, current.rootIds(), current.warnings());
        build = null;
      }
    } catch (RuntimeException e) {
      failure = e;
      throw e;
    } catch (Error e) {
      failure =
          new IllegalStateException("The load of " + name + " has failed. Start a new one.", e);
      throw e;
    } finally {
      advancing = false;
    }
    return scene != null;
  }

  private GradualBuild start() {
    try {
      build = Objects.requireNonNull(parsing).join();
      parsing = null;
      build.start();
      return build;
    } catch (CompletionException e) {
      throw e.getCause() instanceof SceneException wrong
          ? wrong
          : new SceneException(name, "The scene cannot be read: " + e.getCause(), e.getCause());
    }
  }

  private void checkMayChange(String action) {
    context.guard.checkChange(action + " a scene load");
    if (advancing) {
      throw new IllegalStateException(
          "Cannot "
              + action
              + " the load of "
              + name
              + " from a constructor or hook that it runs. Do it in an update.");
    }
  }

  /**
   * Stops the parser, and destroys what the load has made. Once the load has ended, this does
   * nothing; use {@link Scene#remove} for a scene that is done.
   *
   * @throws IllegalStateException if it has made objects, and they may not be destroyed now
   */
  public void cancel() {
    State state = state();
    if (state == State.DONE || state == State.FAILED || state == State.CANCELLED) {
      return;
    }
    GradualBuild started = build;
    if (started != null) {
      checkMayChange("cancel");
    }
    cancelled.set(true);
    parsing = null;
    build = null;
    if (started != null) {
      started.abandon();
      new Scene(context.world, name, started.rootIds(), List.of()).remove();
    }
  }

  /**
   * Returns the loaded scene, with its warnings.
   *
   * @throws IllegalStateException unless the load is {@link State#DONE}
   */
  public Scene scene() {
    if (scene == null) {
      throw new IllegalStateException(
          "The load of "
              + name
              + " is "
              + state()
              + ", and has no scene. Call advance until it returns true.");
    }
    return scene;
  }
}
