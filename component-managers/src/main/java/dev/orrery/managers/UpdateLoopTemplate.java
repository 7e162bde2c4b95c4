package dev.orrery.managers;

import dev.orrery.managers.internal.Block;
import dev.orrery.world.Component;
import dev.orrery.world.spi.WorldPort;
import org.jspecify.annotations.Nullable;

/** The loop that {@link UpdateLoopCopies} copies. It must have no nested classes or lambdas. */
final class UpdateLoopTemplate implements UpdateLoop {
  @Override
  @SuppressWarnings("NullAway") // A running slot holds a component.
  public void run(Block block, int from, int to, float dt, WorldPort port) {
    @Nullable Component[] components = block.components;
    long[] running = block.running;
    for (int word = from >>> 6; word << 6 < to; word++) {
      int base = word << 6;
      long left = running[word];
      if (base < from) {
        left &= -1L << from;
      }
      if (base + Long.SIZE > to) {
        left &= ~(-1L << to);
      }
      if (left == -1L) {
        // A full word, the usual case, runs as a counted loop, which is about twice as fast.
        int slot = base;
        for (int end = base + Long.SIZE; slot < end && running[word] == -1L; slot++) {
          update(components[slot], dt, port);
        }
        left = slot == base + Long.SIZE ? 0 : running[word] & (-1L << slot);
      }
      while (left != 0) {
        update(components[base + Long.numberOfTrailingZeros(left)], dt, port);
        // The word is read again, since the update may have switched a later component off.
        left &= (left - 1) & running[word];
      }
    }
  }

  private static void update(Component component, float dt, WorldPort port) {
    try {
      ((Updatable) component).update(dt);
    } catch (Throwable thrown) {
      port.updateFailed(component, thrown);
    }
  }
}
