package dev.orrery.world.spi;

import dev.orrery.world.Component;
import org.jspecify.annotations.Nullable;

/**
 * The store of one component class, as its manager reads it.
 *
 * @param <C> the component class
 */
public interface ComponentSlots<C extends Component> {
  int size();

  /** One more than the highest slot in use. */
  int extent();

  /** How many slots loops visit. */
  int runningCount();

  /** The block of this number, or null if it is empty. */
  @Nullable Block block(int number);

  /** The component in a slot, or null for a hole or a slot out of range. */
  @Nullable C get(int slot);

  /** The component's slot, or -1 if it is not in this store. */
  int slotOf(Component component);

  boolean isRunning(int slot);

  /** The lowest running slot from {@code from} and below {@code to}, or -1. */
  int nextRunning(int from, int to);

  /** Whether some object has more than one component of the class. */
  boolean hasDuplicates();

  /** Counts moves, so that a loop can tell that it has outlived an update. */
  int moveCount();

  void addListener(SlotListener listener);

  /** The length that the manager was last told to give its arrays. */
  int capacity();

  /** For a restore: grows to this capacity if it is more, and returns whether it was. */
  boolean restoreCapacity(int capacity);

  /** For a restore: sets the capacity without telling the manager, whose arrays are overwritten. */
  void overwriteCapacity(int capacity);
}
