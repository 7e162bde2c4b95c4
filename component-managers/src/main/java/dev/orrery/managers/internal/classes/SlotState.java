package dev.orrery.managers.internal.classes;

import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.world.spi.SlotListener;

/** What a kind of manager keeps by slot, which is part of the world's state. */
public interface SlotState extends SlotListener {
  void capture(ClassImage image);

  void overwrite(ClassImage image);
}
