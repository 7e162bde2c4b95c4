package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the type and the fields of one component. */
final class FieldReader {
  private final Template template;
  private final Types types;
  private final Problems problems;
  private final ReferenceChecks references;
  private final Decoder decoder;
  private final Set<Class<?>> unsavable = new HashSet<>();

  /** Most components of a type lack the same fields, and share one set. */
  private final Map<Set<Property>, Set<Property>> absentSets = new HashMap<>();

  FieldReader(Template template, Types types, Problems problems, ReferenceChecks references) {
    this.template = template;
    this.types = types;
    this.problems = problems;
    this.references = references;
    this.decoder = Decoder.checking(references, problems, types.comparators);
  }

  @Nullable String typeName(Value component) {
    Value name = component.get("$type");
    if (name == null || name.kind() != Value.Kind.TEXT) {
      problems.error(
          component,
          "A component needs its type in quotes, as in {\"$type\": \"Spinner\"}.",
          component.get("type") == null ? "" : "$type");
      return null;
    }
    return name.asText();
  }

  @Nullable ComponentType find(String name, Value at) {
    Class<?> found;
    try {
      found = types.components.find(name);
    } catch (IllegalArgumentException ambiguous) {
      problems.error(at, String.valueOf(ambiguous.getMessage()));
      return null;
    }
    if (found == null) {
      problems.warn(
          at,
          "No component type "
              + Value.of(name).brief()
              + " is installed. Its data is kept, but has no effect.",
          types.components.suggest(name));
      return null;
    }
    try {
      return unsavable.contains(found) ? null : types.of(found);
    } catch (SceneException e) {
      unsavable.add(found);
      e.problems()
          .forEach(problem -> problems.error(at, problem.field() + ": " + problem.message()));
      return null;
    }
  }

  /**
   * Returns a component with the given fields set.
   *
   * @param overrides whether the fields replace a prefab's, and so are to stay overrides
   */
  ComponentDefinition read(
      Value value, ComponentDefinition base, int index, int position, boolean overrides) {
    ComponentType type = base.type;
    problems.enter(type.name());
    int depth = problems.depth();
    @Nullable Object[] slots = base.slots.clone();
    Set<Property> absent = new HashSet<>();
    @Nullable Value[] values =
        decoder.match(type.fields(), value.without(ComponentIds.ID).without(ComponentIds.REQUIRED));
    for (int i = 0; i < values.length; i++) {
      Value given = values[i];
      if (given != null) {
        Property property = type.fields().properties().get(i);
        slots[i] = slot(property.name(), property, given, index, position);
        if (overrides) {
          template.explicitFor(index).add(position, property.name());
        }
      } else if (!overrides) {
        absent.add(type.fields().properties().get(i));
      }
    }
    absent.addAll(decoder.takeAbsent());
    List<Unknown> unknown = decoder.takeUnknown(depth);
    if (!unknown.isEmpty()) {
      template.keptFor(index).addFields(position, unknown);
    }
    if (overrides && value.get(ComponentIds.ENABLED) != null) {
      template.explicitFor(index).add(position, ComponentIds.ENABLED);
    }
    boolean enabled = enabled(value, type, base.enabled);
    problems.leave();
    boolean outdated = versionOf(value) < type.fields().version();
    return new ComponentDefinition(
        type,
        enabled,
        slots,
        base.id,
        outdated ? value : base.outdated,
        absentSets.computeIfAbsent(absent, Set::copyOf));
  }

  /** Returns the version that a component's fields are written for. Reading reports a wrong one. */
  static int versionOf(Value component) {
    Value version = component.get("$version");
    try {
      return version == null ? 1 : (int) Math.max(1, Math.min(version.asLong(), Integer.MAX_VALUE));
    } catch (IllegalArgumentException reportedByTheDecoder) {
      return 1;
    }
  }

  private boolean enabled(Value component, ComponentType type, boolean otherwise) {
    Value given = component.get(ComponentIds.ENABLED);
    try {
      boolean enabled = given == null ? otherwise : given.asBoolean();
      if (!enabled && type.isData()) {
        problems.error(
            component, "A data component cannot be disabled. Disable its object, or remove it.");
      }
      return enabled;
    } catch (IllegalArgumentException e) {
      problems.error(component, "\"$enabled\" is wrong. " + e.getMessage());
      return otherwise;
    }
  }

  /**
   * Checks a field's value, and returns what goes in its slot.
   *
   * @param key what the file calls the value
   */
  @Nullable Object slot(String key, Property property, Value value, int index, int position) {
    PropertyType type = property.type();
    if (!type.holdsReferences()) {
      return decoder.part(key, type, value);
    }
    references.holder =
        new ReferenceChecks.Holder(index, position, property.name(), problems.depth() + 1);
    decoder.part(key, type, value);
    return new ComponentDefinition.Deferred(value, template, index);
  }

  /** Returns the fields that the values given to {@link #slot} have lacked since the last call. */
  Set<Property> takeAbsent() {
    return decoder.takeAbsent();
  }

  /** Returns the unknown fields met by {@link #slot} since the last call. */
  List<Unknown> takeUnknown(int depth) {
    return decoder.takeUnknown(depth);
  }
}
