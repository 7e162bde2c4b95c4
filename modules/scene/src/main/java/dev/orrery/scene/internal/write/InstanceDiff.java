package dev.orrery.scene.internal.write;

import com.google.common.collect.Lists;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.ReferenceResolver;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares one live instance with its prefab. A value is overridden if it differs, whatever code
 * changed it, or if a file or an editor made it an override.
 */
public final class InstanceDiff {
  /** A live component or record, and what is remembered of it. */
  public record Match(Object component, ComponentOrigin origin) {}

  private final SceneContext context;
  private final Encoder comparingEncoder;
  public final Template prefab;
  public final ReferenceResolver.LiveObjects live;

  /** By node and position, what a component of the prefab became. */
  private final @Nullable Match[][] matched;

  private final Map<Integer, List<Object>> added = new HashMap<>();

  /** Compares an instance. The encoder must report no problems, since nothing is written. */
  InstanceDiff(
      SceneContext context,
      Template prefab,
      ReferenceResolver.LiveObjects live,
      Encoder comparingEncoder) {
    this.context = context;
    this.comparingEncoder = comparingEncoder;
    this.prefab = prefab;
    this.live = live;
    matched = new Match[prefab.size()][];
    for (int index : prefab.order) {
      matched[index] = new Match[prefab.node(index).components.length];
      GameObject object = live.objects[index];
      if (object != null) {
        match(index, object);
      }
    }
  }

  /** Compares the instance with this root, outside any save. */
  public static InstanceDiff of(SceneContext context, GameObject root) {
    Origin origin = context.origins.of(root);
    Encoder.References byIdentity =
        (type, target) -> {
          GameObject object = context.objectOf(type, target);
          return object == null || !object.isAlive()
              ? Value.NULL
              : Value.of(
                  object.id()
                      + ":"
                      + (target instanceof Component ? object.components().indexOf(target) : -1));
        };
    return new InstanceDiff(
        context,
        Objects.requireNonNull(origin.link).prefab(),
        InstanceObjects.of(context, origin),
        new Encoder(byIdentity, Problems.ignoring(), SceneWriter.tagsOf(context), null));
  }

  private void match(int index, GameObject object) {
    Node node = prefab.node(index);
    @Nullable Component[] components = new Component[node.components.length];
    List<Object> now = context.components(object);
    List<ComponentOrigin> origins = context.componentOrigins.of(context.origins.of(object), now);
    for (int i = 0; i < now.size(); i++) {
      Object component = now.get(i);
      ComponentOrigin origin = origins.get(i);
      int position =
          node.positionOf(origin.type(), component instanceof Record ? 1 : origin.state.prefabId());
      if (position < 0 || matched[index][position] != null) {
        added.computeIfAbsent(index, unused -> new ArrayList<>()).add(component);
      } else {
        matched[index][position] = new Match(component, origin);
        components[position] = component instanceof Component instance ? instance : null;
      }
    }
    live.components[index] = components;
  }

  /** Returns what the prefab's component at a position became, or null if it was removed. */
  public @Nullable Match match(int index, int position) {
    return matched[index][position];
  }

  /** Returns the position in the prefab of one of an object's components, or -1 if it was added. */
  public int positionOf(int index, Object component) {
    for (int position = 0; position < matched[index].length; position++) {
      Match match = matched[index][position];
      if (match != null && match.origin().holder == ComponentOrigin.holderOf(component)) {
        return position;
      }
    }
    return -1;
  }

  /** Returns the {@link Key#bit bits} of the keys that a live object overrides. */
  public int overriddenKeys(int index, Node now) {
    return NodeWriter.differences(now, prefab.node(index))
        | context.origins.of(object(index)).overriddenKeys;
  }

  /**
   * Returns the overridden fields of a component that is there, and {@code $enabled} if that is.
   */
  public List<String> overriddenFields(int index, int position) {
    Match match = Objects.requireNonNull(matched[index][position]);
    ComponentDefinition definition =
        Objects.requireNonNull(prefab.node(index).components[position]);
    List<String> names = new ArrayList<>();
    if (ComponentWriter.isEnabled(match.component()) != definition.enabled
        || match.origin().state.overridden().contains(ComponentIds.ENABLED)) {
      names.add(ComponentIds.ENABLED);
    }
    List<Property> properties = definition.type.fields().properties();
    for (int i = 0; i < properties.size(); i++) {
      if (isOverridden(match, properties.get(i), valueIn(definition, i, index))) {
        names.add(properties.get(i).name());
      }
    }
    return names;
  }

  /** Returns whether a field of a component that no prefab gives has left its default. */
  boolean isChangedFromDefault(
      ComponentType type, Object component, ComponentOrigin origin, int property) {
    return isOverridden(
        new Match(component, origin),
        type.fields().properties().get(property),
        context.defaultOf(type, property));
  }

  /**
   * Returns what a field would hold if it were not overridden, or {@link
   * ComponentDefinition#ABSENT} if not known.
   */
  private @Nullable Object valueIn(ComponentDefinition definition, int property, int index) {
    Object value = definition.slots[property];
    if (value instanceof ComponentDefinition.Deferred deferred) {
      try {
        return context.resolver.decode(
            definition.type.fields().partType(property), deferred, index, live);
      } catch (IllegalArgumentException refusesEmptyReference) {
        return ComponentDefinition.ABSENT;
      }
    }
    return value == ComponentDefinition.ABSENT
        ? context.defaultOf(definition.type, property)
        : value;
  }

  private boolean isOverridden(Match match, Property property, @Nullable Object base) {
    ComponentOrigin.State state = match.origin().state;
    return base == ComponentDefinition.ABSENT
        || state.overridden().contains(property.name())
        || state.unknown().stream().anyMatch(kept -> kept.isIn(property.name()))
        || !comparingEncoder
            .field(property, match.component())
            .equals(encode(property, match.component(), base));
  }

  private @Nullable Value encode(Property property, Object component, @Nullable Object value) {
    PropertyType type = property.type();
    if (value == null || !Values.isCollection(type) || component instanceof Record) {
      return comparingEncoder.encode(type, value);
    }
    // The field's own class of collection decides the order in which it is written.
    Object alike;
    try {
      alike = type.assemble(type.parts(value), property.get(component));
    } catch (RuntimeException cannotBeSortedNow) {
      return null;
    }
    return comparingEncoder.field(property, component, alike);
  }

  /**
   * Returns the components that an object has added, without those that loading would add as they
   * are.
   */
  public List<Object> added(int index) {
    return added(index, component -> false, component -> false);
  }

  /**
   * Like {@link #added(int)}.
   *
   * @param omitted says which to treat as gone
   * @param referredTo says which a file must list, since a reference leads to them
   */
  public List<Object> added(int index, Predicate<Object> omitted, Predicate<Object> referredTo) {
    if (!added.containsKey(index)) {
      return List.of();
    }
    List<Object> all = added.get(index).stream().filter(omitted.negate()).toList();
    List<Object> listed = new ArrayList<>();
    List<Object> implied = new ArrayList<>();
    boolean isLast = true;
    // Loading adds class components after the listed ones, so only the last can be left out.
    for (Object component : Lists.reverse(all)) {
      boolean isImplied =
          (isLast || component instanceof Record)
              && isAsRequired(index, component)
              && !referredTo.test(component);
      isLast &= isImplied || component instanceof Record;
      (isImplied ? implied : listed).add(component);
    }
    if (implied.isEmpty()) {
      return all;
    }
    List<Object> present = new ArrayList<>(listed);
    Arrays.stream(matched[index])
        .filter(Objects::nonNull)
        .forEach(match -> present.add(match.component()));
    Set<Class<?>> required = context.required.addedTo(present);
    return implied.stream().allMatch(component -> required.contains(UserClass.of(component)))
        ? Lists.reverse(listed)
        : all;
  }

  private boolean isAsRequired(int index, Object component) {
    ComponentOrigin origin = context.componentOrigins.of(object(index), component);
    ComponentOrigin.State state = origin.state;
    if (!state.required()
        || !ComponentWriter.isEnabled(component)
        || !state.overridden().isEmpty()
        || !state.unknown().isEmpty()) {
      return false;
    }
    ComponentType type;
    try {
      type = context.types.of(origin.type());
    } catch (SceneException reportedWhenWritten) {
      return false;
    }
    return IntStream.range(0, type.fields().properties().size())
        .noneMatch(i -> isChangedFromDefault(type, component, origin, i));
  }

  public GameObject object(int index) {
    return Objects.requireNonNull(live.objects[index]);
  }
}
