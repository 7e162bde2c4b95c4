package dev.orrery.managers;

import dev.orrery.managers.internal.Block;
import dev.orrery.world.spi.WorldPort;

/** Updates the running components in a part of a block. */
interface UpdateLoop {
  void run(Block block, int from, int to, float dt, WorldPort port);

  /** The loop that only this component class uses, in every world. */
  static UpdateLoop of(Class<?> type) {
    return UpdateLoopCopies.BY_TYPE.get(type);
  }
}
