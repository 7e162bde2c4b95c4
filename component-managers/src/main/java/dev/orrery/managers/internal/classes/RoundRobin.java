package dev.orrery.managers.internal.classes;

import dev.orrery.managers.spi.state.ClassImage;
import dev.orrery.world.spi.ComponentSlots;
import dev.orrery.world.spi.state.Buffers;
import java.util.Arrays;

/** Whose turn it is in an amortized manager, and when each component last had one. */
public final class RoundRobin implements SlotState {
  private final ManagedClass<?> components;
  private double[] lastTurn = {};
  private int nextSlot;

  public RoundRobin(ManagedClass<?> components) {
    this.components = components;
  }

  /** Updates at most this many components, each at most once. */
  public void take(int turns, double now) {
    int start = nextSlot;
    take(0, start, take(start, components.slots.extent(), turns, now), now);
  }

  /** Returns how many turns are left. */
  private int take(int from, int to, int turns, double now) {
    ComponentSlots<?> slots = components.slots;
    int left = turns;
    for (int slot = slots.nextRunning(from, to);
        slot >= 0 && left > 0;
        slot = slots.nextRunning(slot + 1, to)) {
      float dt = (float) (now - lastTurn[slot]);
      lastTurn[slot] = now;
      nextSlot = slot + 1;
      left--;
      components.update(slot, dt);
    }
    return left;
  }

  @Override
  public void onRunning(int slot) {
    if (slot >= lastTurn.length) {
      lastTurn = Arrays.copyOf(lastTurn, components.slots.capacity());
    }
    lastTurn[slot] = components.steps.activationTime();
  }

  @Override
  public void onMoved(int from, int to) {
    if (from < lastTurn.length) {
      lastTurn[to] = lastTurn[from];
    }
  }

  @Override
  public void capture(ClassImage image) {
    image.lastTurn = Buffers.copy(lastTurn, lastTurn.length, image.lastTurn);
    image.nextSlot = nextSlot;
  }

  @Override
  public void overwrite(ClassImage image) {
    lastTurn = Buffers.copy(image.lastTurn, image.lastTurn.length, lastTurn);
    nextSlot = image.nextSlot;
  }
}
