package dev.orrery.scene.internal.template;

import com.google.common.collect.Sets;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.state.ComponentType;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A component as a file describes it. Instances of a prefab share it, so it never changes. */
public final class ComponentDefinition {
  /** Fills the slot of a field that the file leaves at its default. */
  public static final Object ABSENT = new Object();

  /**
   * Fills the slot of a field that holds references, which can be decoded only once the objects
   * exist.
   *
   * @param scope the file whose ids the references use
   * @param owner the index in that file of the object that holds them, by which the same file's
   *     other objects are found wherever it is embedded
   */
  public record Deferred(Value value, Template scope, int owner) {}

  public final ComponentType type;
  public final boolean enabled;

  /** See {@link ComponentIds}. */
  public final int id;

  /** The fields as a file gave them, if that was for an older version of the type. */
  public final @Nullable Value outdated;

  /** For each property: {@link #ABSENT}, a {@link Deferred}, or the value to copy. */
  public final @Nullable Object[] slots;

  /** The fields that the file leaves out: the component's own, and those of values inside it. */
  public final Set<Property> absent;

  public ComponentDefinition(
      ComponentType type, boolean enabled, @Nullable Object[] slots, int id) {
    this(type, enabled, slots, id, null, Set.of());
  }

  public ComponentDefinition(
      ComponentType type,
      boolean enabled,
      @Nullable Object[] slots,
      int id,
      @Nullable Value outdated,
      Set<Property> absent) {
    this.type = type;
    this.enabled = enabled;
    this.slots = slots;
    this.id = id;
    this.outdated = outdated;
    this.absent = absent;
  }

  public static @Nullable Object[] noSlots(ComponentType type) {
    @Nullable Object[] slots = new Object[type.fields().properties().size()];
    Arrays.fill(slots, ABSENT);
    return slots;
  }

  public ComponentDefinition with(int property, @Nullable Object slot) {
    @Nullable Object[] changed = slots.clone();
    changed[property] = slot;
    return new ComponentDefinition(type, enabled, changed, id, outdated, absent);
  }

  public ComponentDefinition withAbsent(Set<Property> more) {
    return more.isEmpty()
        ? this
        : new ComponentDefinition(
            type, enabled, slots, id, outdated, Set.copyOf(Sets.union(absent, more)));
  }

  public ComponentDefinition withId(int other) {
    return other == id
        ? this
        : new ComponentDefinition(type, enabled, slots, other, outdated, absent);
  }

  /** Returns how files name this component: {@code Gun}, {@code Gun#2}. */
  public String name() {
    return Address.componentName(type.name(), id);
  }
}
