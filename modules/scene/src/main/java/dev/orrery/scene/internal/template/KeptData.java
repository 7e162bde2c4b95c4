package dev.orrery.scene.internal.template;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a file says about one object that the program cannot use, and will write back. */
public final class KeptData {
  /** A component of unknown type, and its index in the object's list. */
  public record UnknownComponent(int index, Value value) {}

  /**
   * An object's parent inside an instance whose prefab is missing, or has lost that object.
   *
   * @param prefab the file of the instance's prefab
   * @param steps what follows the instance's id in the parent's address: {@code /2}, or nothing
   */
  public record Parent(String prefab, String steps, @Nullable Value index) {}

  /** It is never changed. */
  public static final KeptData NOTHING = new KeptData();

  public @Nullable Parent parent;

  /** Unknown keys of the object, and unknown parameters. */
  public final List<Unknown> keys = new ArrayList<>();

  public final List<UnknownComponent> components = new ArrayList<>();

  /** Unknown fields of known components, by position in the node. */
  public final Map<Integer, List<Unknown>> fields = new HashMap<>();

  /** Changes, removals and overrides of things that the prefab does not have. */
  public final List<Value> changes = new ArrayList<>();

  public final List<Value> removals = new ArrayList<>();
  public final List<Value> overrides = new ArrayList<>();

  public void addFields(int position, List<Unknown> unknown) {
    if (!unknown.isEmpty()) {
      fields.computeIfAbsent(position, unused -> new ArrayList<>()).addAll(unknown);
    }
  }

  /** Returns a copy that has no {@link #parent}. */
  public KeptData withoutParent() {
    KeptData copy = new KeptData();
    copy.keys.addAll(keys);
    copy.components.addAll(components);
    copy.fields.putAll(fields);
    copy.changes.addAll(changes);
    copy.removals.addAll(removals);
    copy.overrides.addAll(overrides);
    return copy;
  }

  /** Returns whether one of the {@link #keys} is a parameter that the prefab does not have. */
  public static boolean isParameter(Unknown key) {
    return key.path().size() == 1;
  }

  /** Returns whether any of this is an override that has no effect. */
  public boolean hasUnusedOverrides() {
    return !(changes.isEmpty() && removals.isEmpty() && overrides.isEmpty() && keys.isEmpty());
  }
}
