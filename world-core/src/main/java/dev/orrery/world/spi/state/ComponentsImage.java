package dev.orrery.world.spi.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The class components, by their owner's index and then in the order added, less their fields. */
public final class ComponentsImage {
  /** A level counts the opening calls that were made: the manager's and the component's own. */
  public static final int INITIALIZED = 2;

  public static final int ACTIVATED = 4;
  public static final int STARTED = 6;

  public final List<Object> instances = new ArrayList<>();

  /** The index of the owner. */
  public int[] owner = {};

  public int[] slot = {};
  public byte[] level = {};
  public boolean[] enabled = {};

  /** Whether loops visit it. */
  public boolean[] running = {};

  /** The instances that wait for the activation pass, in their order. */
  public final List<Object> queued = new ArrayList<>();

  public int size() {
    return instances.size();
  }

  /** Adds an entry whose other values are still to be set, and returns its number. */
  public int add(Object instance) {
    int entry = instances.size();
    if (entry == slot.length) {
      int capacity = 16 + entry + entry / 2;
      owner = Arrays.copyOf(owner, capacity);
      slot = Arrays.copyOf(slot, capacity);
      level = Arrays.copyOf(level, capacity);
      enabled = Arrays.copyOf(enabled, capacity);
      running = Arrays.copyOf(running, capacity);
    }
    instances.add(instance);
    return entry;
  }
}
