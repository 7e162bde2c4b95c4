package dev.orrery.world.internal.state;

import dev.orrery.world.RunMode;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.base.Faults;
import dev.orrery.world.internal.base.RunState;
import dev.orrery.world.internal.components.Destruction;
import dev.orrery.world.internal.schedule.ModuleCallback;
import dev.orrery.world.internal.schedule.ModuleList;
import dev.orrery.world.spi.state.InstanceMapping;
import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.WorldImage;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Brings a world back to an image, in the rounds that {@link Restorer} describes. */
final class Restoration implements InstanceMapping {
  private static final int MAX_ROUNDS = 10;
  private static final int MAX_CLOSING_PASSES = 100;

  // A hook that changes the value that it is called for would otherwise be called forever.
  private static final int ROUNDS_WITH_CHANGE_HOOKS = 4;

  private final String world;
  private final RunState state;
  private final Faults faults;
  private final Changes changes;
  private final ModuleList modules;
  private final Destruction destruction;
  private final ReplacementInstances replacements;
  private final ScheduleState schedule;
  private final ObjectsState objects;
  private final ComponentsState components;
  private final MessagesState messages;
  private @Nullable WorldImage restoring;

  Restoration(
      String world,
      RunState state,
      Faults faults,
      Changes changes,
      ModuleList modules,
      Destruction destruction,
      ReplacementInstances replacements,
      ScheduleState schedule,
      ObjectsState objects,
      ComponentsState components,
      MessagesState messages) {
    this.world = world;
    this.state = state;
    this.faults = faults;
    this.changes = changes;
    this.modules = modules;
    this.destruction = destruction;
    this.replacements = replacements;
    this.schedule = schedule;
    this.objects = objects;
    this.components = components;
    this.messages = messages;
  }

  void run(WorldImage image, Restorer others) {
    int mark = faults.mark();
    state.restoring = true;
    state.restoreCount++;
    restoring = image;
    try {
      if (image.loaded) {
        destruction.destroyAll();
      }
      runRounds(image, others);
      if (image.loaded) {
        state.endReplay(image.tick);
      }
      state.furthestTick = Math.max(state.furthestTick, image.tick);
    } catch (Throwable unfinished) {
      faults.abandonSince(mark, unfinished);
      throw unfinished;
    } finally {
      state.restoring = false;
      restoring = null;
      replacements.endRound();
      components.endRestore();
    }
    modules.notifyAll(ModuleCallback.RESTORED);
    faults.throwSince(mark);
  }

  private void runRounds(WorldImage image, Restorer others) {
    for (int round = 1; ; round++) {
      close(image, others);
      overwrite(image, others, image.loaded && round == 1);
      if (round == MAX_ROUNDS) {
        throw endless(
            "destroying or disabling what is being restored" + components.stillClosed(image));
      }
      boolean called = startModules(image);
      called |= others.open(round <= ROUNDS_WITH_CHANGE_HOOKS);
      called |= components.open(image);
      // Listeners come last, so that they do not see a component that is restored but not yet
      // running.
      if (!called && !changes.recheckAll()) {
        return;
      }
      replacements.endRound();
    }
  }

  private void close(WorldImage image, Restorer others) {
    for (int pass = 0; pass < MAX_CLOSING_PASSES; pass++) {
      if (!components.close(image)
          && !changes.notifyListenersReporting()
          && !stopModules(image)
          && !others.close(this)
          && !components.moveToCapturedSlots()) {
        return;
      }
    }
    throw endless("creating things while others are being removed");
  }

  private void overwrite(WorldImage image, Restorer others, boolean adoptsStandIns) {
    schedule.overwrite(image);
    objects.overwrite(image, adoptsStandIns);
    components.overwrite(image);
    others.overwrite(this);
    messages.overwrite(image, others);
  }

  /** The run mode is left alone, and nothing is started in the editor. */
  private boolean shouldBeStarted(WorldImage image) {
    return image.started && state.mode == RunMode.SIMULATION;
  }

  private boolean stopModules(WorldImage image) {
    boolean stops = modules.areStarted() && !shouldBeStarted(image);
    if (stops) {
      modules.stopSimulation();
    }
    return stops;
  }

  private boolean startModules(WorldImage image) {
    boolean starts = !modules.areStarted() && shouldBeStarted(image);
    while (starts && !modules.areStarted()) {
      faults.run("restoring", modules::startSimulation);
    }
    return starts;
  }

  private IllegalStateException endless(String doing) {
    return new IllegalStateException(
        "Cannot finish restoring %s: its callbacks, hooks or query listeners keep %s. Let them skip that while"
                .formatted(world, doing)
            + " world.isRestoring().");
  }

  @Override
  public @Nullable Object[] components(int classNumber) {
    return components.current(Objects.requireNonNull(restoring).components, classNumber);
  }

  @Override
  public Object current(Object captured) {
    return replacements.current(captured);
  }
}
