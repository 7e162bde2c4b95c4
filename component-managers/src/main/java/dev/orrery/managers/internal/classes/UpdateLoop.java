package dev.orrery.managers.internal.classes;

import dev.orrery.world.spi.Block;
import dev.orrery.world.spi.StepPort;

/** Updates the running components in a part of a block. */
public interface UpdateLoop {
  void run(Block block, int from, int to, float dt, StepPort steps);

  /** The loop that only this component class uses, in every world. */
  static UpdateLoop of(Class<?> type) {
    return UpdateLoopCopies.BY_TYPE.get(type);
  }
}
