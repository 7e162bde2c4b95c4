package dev.orrery.scene.internal.template;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a file says about one object that the program cannot use, and will write back. */
public final class Kept {
  /** A component of unknown type, and its index in the object's list. */
  public record Foreign(int index, Value value) {}

  /** Unknown keys of the object, and unknown parameters. */
  public final List<Unknown> keys = new ArrayList<>();

  public final List<Foreign> components = new ArrayList<>();

  /** Unknown fields of known components, by position in the node. */
  public final Map<Integer, List<Unknown>> fields = new HashMap<>();

  /** Changes, removals and overrides of things that the prefab does not have. */
  public final List<Value> changes = new ArrayList<>();

  public final List<Value> removals = new ArrayList<>();
  public final List<Value> overrides = new ArrayList<>();
}
