package dev.orrery.world;

import dev.orrery.world.spi.state.Restorer;
import dev.orrery.world.spi.state.Revival;
import dev.orrery.world.spi.state.WorldImage;
import java.util.List;

/** Brings a world back to an image, in the rounds that {@link Restorer} describes. */
final class Restoration implements Revival {
  private static final int MOST_ROUNDS = 10;
  private static final int MOST_CLOSING_PASSES = 100;

  // A hook that changes what it hears of would otherwise be told for ever.
  private static final int ROUNDS_WITH_CHANGE_HOOKS = 4;

  private final World world;
  private final Successors successors;
  private final ObjectsState objects;
  private final ComponentsState components;
  private final MessagesState messages;

  Restoration(
      World world,
      Successors successors,
      ObjectsState objects,
      ComponentsState components,
      MessagesState messages) {
    this.world = world;
    this.successors = successors;
    this.objects = objects;
    this.components = components;
    this.messages = messages;
  }

  void run(WorldImage image, Restorer others) {
    int mark = world.faults.mark();
    world.state.restoring = true;
    try {
      if (image.loaded) {
        world.objects.destroyAll();
      }
      runRounds(image, others);
      world.state.furthestTick =
          image.loaded ? image.tick : Math.max(world.state.furthestTick, image.tick);
    } catch (RuntimeException unfinished) {
      world.faults.abandonSince(mark, unfinished);
      throw unfinished;
    } finally {
      world.state.restoring = false;
      successors.endRound();
      components.endRestore();
    }
    world.modules.tell("onRestored", WorldModule::onRestored);
    world.faults.throwSince(mark);
  }

  private void runRounds(WorldImage image, Restorer others) {
    for (int round = 1; ; round++) {
      close(image, others);
      overwrite(image, others, image.loaded && round == 1);
      if (round == MOST_ROUNDS) {
        throw endless("undoing what is being brought back" + components.stillClosed(image));
      }
      boolean told = startModules(image);
      told |= others.open(round <= ROUNDS_WITH_CHANGE_HOOKS);
      told |= components.open(image);
      if (!told) {
        return;
      }
      successors.endRound();
    }
  }

  private void close(WorldImage image, Restorer others) {
    for (int pass = 0; pass < MOST_CLOSING_PASSES; pass++) {
      if (!components.close(image, others.storedComponents())
          && !stopModules(image)
          && !others.close(this)) {
        return;
      }
    }
    throw endless("creating things while others are being taken away");
  }

  private void overwrite(WorldImage image, Restorer others, boolean adoptsStandIns) {
    Clock clock = world.clock();
    clock.tick = image.tick;
    clock.time = image.time;
    clock.speed = image.speed;
    world.seed = image.seed;
    world.random.setState(image.random);
    world.scheduler.deferred.clear();
    objects.overwrite(image, adoptsStandIns);
    components.overwrite(image);
    List<UpdateFunction> functions = world.scheduler.functions;
    for (int i = 0; i < functions.size(); i++) {
      UpdateFunction function = functions.get(i);
      Boolean enabled = image.functions.get(function.stableName);
      if (enabled != null && !function.removed) {
        function.setEnabled(enabled);
      }
    }
    others.overwrite(this);
    messages.overwrite(image, others);
  }

  /** The run mode is left alone, and nothing is started in the editor. */
  private boolean shouldBeStarted(WorldImage image) {
    return image.started && world.runMode() == RunMode.SIMULATION;
  }

  private boolean stopModules(WorldImage image) {
    boolean stops = world.modules.areStarted() && !shouldBeStarted(image);
    if (stops) {
      world.modules.stopSimulation();
    }
    return stops;
  }

  private boolean startModules(WorldImage image) {
    boolean starts = !world.modules.areStarted() && shouldBeStarted(image);
    while (starts && !world.modules.areStarted()) {
      world.faults.run("restoring", world.modules::startSimulation);
    }
    return starts;
  }

  private IllegalStateException endless(String doing) {
    return new IllegalStateException(
        "Cannot finish restoring %s: its callbacks or hooks keep %s. Let them skip that while"
                .formatted(world, doing)
            + " world.isRestoring().");
  }

  @Override
  public Object component(int entry) {
    return components.current(entry);
  }

  @Override
  public boolean componentsIntact() {
    return components.intact;
  }

  @Override
  public Object current(Object captured) {
    return successors.current(captured);
  }
}
