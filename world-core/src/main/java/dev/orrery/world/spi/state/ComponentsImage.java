package dev.orrery.world.spi.state;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The class components, by class and slot, without their fields. */
public final class ComponentsImage {
  /** A level counts the opening callbacks that have run: the manager's and the component's own. */
  public static final int INITIALIZED = 2;

  public static final int ACTIVATED = 4;
  public static final int STARTED = 6;

  /** One for each component class of the world, in the order of their names. */
  public final List<SlotsImage> classes = new ArrayList<>();

  /** The instances that wait for the activation pass, in their order. */
  public final List<Object> queued = new ArrayList<>();

  /**
   * Adds the next class.
   *
   * @param noInstances an empty array, of the type that makes copying fastest
   */
  public void addClass(Class<?> type, @Nullable Object[] noInstances) {
    classes.add(new SlotsImage(type, noInstances));
  }

  public SlotsImage classAt(long address) {
    return classes.get(SlotsImage.classNumber(address));
  }

  /**
   * Puts a component in a free slot of a new image, and returns its address.
   *
   * @param previous the address of its owner's previous component, or 0
   */
  public long add(int classNumber, int slot, Object instance, int owner, int state, long previous) {
    SlotsImage slots = classes.get(classNumber);
    slots.resize(Math.max(slots.extent, slot + 1));
    slots.count++;
    slots.instances[slot] = instance;
    slots.owners[slot] = owner;
    slots.links[slot] = state | (previous == 0 ? SlotsImage.FIRST : 0);
    long address = SlotsImage.address(classNumber, slot);
    if (previous != 0) {
      classAt(previous).links[SlotsImage.slot(previous)] |= address << SlotsImage.STATE_BITS;
    }
    return address;
  }

  /**
   * A new array that gives the address of the first component, or 0, of each of this many object
   * indices.
   */
  public long[] firstByOwner(int objects) {
    long[] first = new long[objects];
    for (int number = 0; number < classes.size(); number++) {
      SlotsImage slots = classes.get(number);
      for (int slot = 0; slot < slots.extent; slot++) {
        if (slots.has(slot, SlotsImage.FIRST)) {
          first[slots.owners[slot]] = SlotsImage.address(number, slot);
        }
      }
    }
    return first;
  }
}
