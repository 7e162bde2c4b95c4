package dev.orrery.managers.internal.classes;

import dev.orrery.managers.Updatable;
import dev.orrery.world.Component;
import dev.orrery.world.spi.Block;
import dev.orrery.world.spi.StepPort;

/** The loop that {@link UpdateLoop#of} copies. It must have no nested classes or lambdas. */
@SuppressWarnings("NullAway") // A running slot holds a component.
final class UpdateLoopTemplate implements UpdateLoop {
  @Override
  public void run(Block block, int from, int to, float dt, StepPort steps) {
    int slot = from;
    while (slot < to) {
      int unbroken = Math.min(block.endOfRun(slot), to);
      slot =
          unbroken - slot >= Long.SIZE / 2
              ? runUnbroken(block, slot, unbroken, dt, steps)
              : runWord(block, slot, Math.min((slot | (Long.SIZE - 1)) + 1, to), dt, steps);
    }
  }

  /** A counted loop over slots that are all running; twice as fast as following bits. */
  private static int runUnbroken(Block block, int from, int to, float dt, StepPort steps) {
    Component[] components = block.components;
    int runningChanges = block.runningChanges;
    for (int slot = from; slot < to; slot++) {
      Component component = components[slot];
      try {
        ((Updatable) component).update(dt);
      } catch (Throwable thrown) {
        steps.updateFailed(component, thrown);
        return slot + 1;
      }
      // The JIT drops this test if it can see that update() switches nothing off.
      if (block.runningChanges != runningChanges) {
        return slot + 1;
      }
    }
    return to;
  }

  /** Follows the running bits of a part of one word. */
  private static int runWord(Block block, int from, int to, float dt, StepPort steps) {
    Component[] components = block.components;
    long[] running = block.running;
    int word = from >>> 6;
    long left = running[word] & (-1L << from) & (-1L >>> -to);
    while (left != 0) {
      Component component = components[(word << 6) + Long.numberOfTrailingZeros(left)];
      try {
        ((Updatable) component).update(dt);
      } catch (Throwable thrown) {
        steps.updateFailed(component, thrown);
      }
      // The word is read again, since the update may have switched a later component off.
      left &= (left - 1) & running[word];
    }
    return to;
  }
}
