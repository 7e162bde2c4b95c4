package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Kept;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Part;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the components that an entry adds, changes and removes. */
final class PartReader {
  private final Template template;
  private final Types types;
  private final Problems problems;
  private final ReferenceChecks references;
  private final Decoder decoder;
  private final Set<Class<?>> unsavable = new HashSet<>();

  PartReader(Template template, Types types, Problems problems, ReferenceChecks references) {
    this.template = template;
    this.types = types;
    this.problems = problems;
    this.references = references;
    this.decoder = Decoder.checking(references, problems, types.comparators);
  }

  /** Applies an entry to a node that is not shared. */
  void read(Entry entry, Node node, int index) {
    List<Value> changes = entry.list(Key.CHANGE);
    List<Value> removals = entry.list(Key.REMOVE);
    if (!changes.isEmpty() || !removals.isEmpty()) {
      // Names such as Gun#2 count the prefab's components, whatever is removed here.
      Node base = node.copy();
      node.parts = node.parts.clone();
      Set<Integer> changed = new HashSet<>();
      changes.forEach(change -> change(change, base, node, index, changed));
      removals.forEach(removal -> remove(removal, base, node, index));
    }
    List<Value> added = entry.list(Key.COMPONENTS);
    if (!added.isEmpty()) {
      add(added, node, index);
    }
  }

  private void add(List<Value> added, Node node, int index) {
    int inherited = node.parts.length;
    @Nullable Part[] parts = Arrays.copyOf(node.parts, inherited + added.size());
    node.parts = parts;
    for (int i = 0; i < added.size(); i++) {
      Value value = added.get(i);
      String name = typeName(value);
      ComponentType type = name == null ? null : find(name, value);
      if (type == null) {
        template.keptFor(index).components.add(new Kept.Foreign(i, value));
        continue;
      }
      int twin = type.isData() ? node.positionOf(type.javaType(), 1) : -1;
      if (twin >= inherited) {
        problems.error(
            value,
            "The object has two of "
                + type.name()
                + ", but can have one data component of a type. Keep one.");
      } else if (twin >= 0) {
        parts[twin] = null;
      }
      parts[inherited + i] = fields(value, type, true, Part.noSlots(type), index, inherited + i);
    }
  }

  private void change(Value change, Node base, Node node, int index, Set<Integer> changed) {
    String name = typeName(change);
    int position = name == null ? -1 : positionIn(base, name, change);
    Part part = position < 0 ? null : node.parts[position];
    if (part == null) {
      template.keptFor(index).changes.add(change);
    } else if (!changed.add(position)) {
      problems.error(change, name + " is changed twice. Merge the two.");
    } else {
      node.parts[position] =
          fields(change, part.type, part.enabled, part.slots.clone(), index, position);
    }
  }

  private void remove(Value removal, Node base, Node node, int index) {
    if (removal.kind() != Value.Kind.TEXT) {
      problems.error(
          removal,
          "Expected the name of a component to remove, such as \"Gun\", but found "
              + removal.brief()
              + ".");
      return;
    }
    int position = positionIn(base, removal.asText(), removal);
    if (position < 0) {
      template.keptFor(index).removals.add(removal);
    } else {
      node.parts[position] = null;
    }
  }

  private int positionIn(Node base, String name, Value at) {
    ComponentType type = find(Address.typeOf(name), at);
    int position = type == null ? -1 : base.positionOf(type.javaType(), Address.ordinalOf(name));
    if (type != null && position < 0) {
      problems.warn(
          at,
          "In the prefab this object has no " + name + ". The override is kept, but has no effect.",
          "");
    }
    return position;
  }

  private @Nullable String typeName(Value component) {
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

  private @Nullable ComponentType find(String name, Value at) {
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

  private Part fields(
      Value value,
      ComponentType type,
      boolean wasEnabled,
      @Nullable Object[] slots,
      int index,
      int position) {
    problems.enter(type.name());
    int depth = problems.depth();
    int earlierReferences = references.count();
    @Nullable Value[] values = decoder.match(type.fields(), value);
    for (int i = 0; i < values.length; i++) {
      Value given = values[i];
      if (given != null) {
        slots[i] =
            slot(type.fields().properties().get(i).name(), type.fields().partType(i), given, index);
      }
    }
    List<Unknown> unknown = references.toUninstalled(earlierReferences, depth);
    unknown.addAll(decoder.takeUnknown(depth));
    if (!unknown.isEmpty()) {
      template.keptFor(index).fields.put(position, unknown);
    }
    boolean enabled = enabled(value, type, wasEnabled);
    problems.leave();
    return new Part(type, enabled, slots);
  }

  private boolean enabled(Value component, ComponentType type, boolean otherwise) {
    Value given = component.get("$enabled");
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

  /** Checks a field's value, and returns what goes in its slot. */
  @Nullable Object slot(String name, PropertyType type, Value value, int index) {
    references.owner = index;
    Object decoded = decoder.part(name, type, value);
    return type.holdsReferences() ? new Part.Deferred(value, template, index) : decoded;
  }

  /** Returns the unknown fields met by {@link #slot} since the last call. */
  List<Unknown> takeUnknown(int depth) {
    return decoder.takeUnknown(depth);
  }
}
