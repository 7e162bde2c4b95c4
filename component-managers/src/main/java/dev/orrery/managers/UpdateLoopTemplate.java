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
      while (left != 0) {
        Component component = components[base + Long.numberOfTrailingZeros(left)];
        try {
          ((Updatable) component).update(dt);
        } catch (Throwable thrown) {
          port.updateFailed(component, thrown);
        }
        // The word is read again, since the update may have switched a later component off.
        left &= (left - 1) & running[word];
      }
    }
  }
}
