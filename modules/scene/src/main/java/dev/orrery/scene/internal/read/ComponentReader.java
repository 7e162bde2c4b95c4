package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.ExplicitValues;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Types;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Reads the components that one entry changes, removes and adds, and gives each its id. */
final class ComponentReader {
  private final Template template;
  private final Types types;
  private final Problems problems;
  private final FieldReader fields;
  private final Node node;
  private final int index;

  /** The positions of the components whose ids the entry states. */
  private final BitSet stated = new BitSet(0);

  /** The last counted id so far of each type that the entry adds. */
  private final Map<String, Integer> lastIds = new HashMap<>(4);

  /** Creates a reader that changes the node, which must not be shared with a prefab. */
  ComponentReader(
      Template template, Types types, Problems problems, FieldReader fields, Node node, int index) {
    this.template = template;
    this.types = types;
    this.problems = problems;
    this.fields = fields;
    this.node = node;
    this.index = index;
  }

  void read(Entry entry) {
    List<Value> changes = entry.list(Key.CHANGE);
    List<Value> removals = entry.list(Key.REMOVE);
    List<Value> added = entry.list(Key.COMPONENTS);
    readLastIds(entry);
    if (template.isPlaceholderAt(index)) {
      // What these mean depends on the prefab.
      KeptData kept = template.keptFor(index);
      kept.changes.addAll(changes);
      kept.removals.addAll(removals);
      added.forEach(
          value ->
              kept.components.add(new KeptData.UnknownComponent(kept.components.size(), value)));
      return;
    }
    int inherited = node.components.length;
    if (!changes.isEmpty() || !removals.isEmpty() || !added.isEmpty()) {
      Node prefab = node.copy();
      node.components = Arrays.copyOf(node.components, inherited + added.size());
      BitSet changed = new BitSet(0);
      changes.forEach(change -> change(change, prefab, changed));
      remove(removals, prefab);
      for (int i = 0; i < added.size(); i++) {
        add(added.get(i), inherited, i);
      }
      if (!stated.isEmpty()) {
        separateIds(entry.value, inherited);
      }
    }
    ExplicitValues explicit = template.explicit.get(index);
    if (explicit != null && !explicit.lastIds.isEmpty()) {
      Map<String, Integer> merged = new HashMap<>(node.lastIds);
      explicit.lastIds.forEach((type, id) -> merged.merge(type, id, Math::max));
      node.lastIds = merged;
    }
  }

  private void readLastIds(Entry entry) {
    Map<String, Integer> listed =
        entry.as(
            Key.LAST_IDS,
            value -> {
              if (value.kind() != Value.Kind.FIELDS) {
                throw new IllegalArgumentException(
                    "Expected an id for each type, as in {\"Gun\": 2}, but found "
                        + value.brief()
                        + ".");
              }
              Map<String, Integer> byType = new HashMap<>();
              for (int i = 0; i < value.size(); i++) {
                Class<?> type = types.components.find(value.key(i));
                byType.merge(
                    type == null ? value.key(i) : types.nameOf(type),
                    (int) Item.whole(value.get(i), 1, ComponentIds.MAX_COUNTED),
                    Math::max);
              }
              return byType;
            });
    if (listed != null) {
      template.explicitFor(index).lastIds = listed;
    }
  }

  private void change(Value change, Node prefab, BitSet changed) {
    String name = fields.typeName(change);
    ComponentType type = name == null ? null : fields.find(Address.typeOf(name), change);
    int position = name == null || type == null ? -1 : positionIn(prefab, type, name, change);
    if (position < 0) {
      template.keptFor(index).changes.add(change);
    } else if (changed.get(position)) {
      problems.error(change, name + " is changed twice. Merge the two.");
    } else {
      changed.set(position);
      set(position, change, definition(position), true);
    }
  }

  private void remove(List<Value> removals, Node prefab) {
    if (removals.isEmpty()) {
      return;
    }
    Map<String, Set<Integer>> removed = new HashMap<>();
    for (Value removal : removals) {
      if (removal.kind() != Value.Kind.TEXT) {
        problems.error(
            removal,
            "Expected the name of a component to remove, such as \"Gun\", but found "
                + removal.brief()
                + ".");
        continue;
      }
      String name = removal.asText();
      ComponentType type = fields.find(Address.typeOf(name), removal);
      int position = type == null ? -1 : positionIn(prefab, type, name, removal);
      if (position < 0) {
        template.keptFor(index).removals.add(removal);
      } else {
        node.components[position] = null;
      }
      if (type != null) {
        // It counts even if the prefab has lost it, so that the ids of the others stay as they
        // were.
        removed
            .computeIfAbsent(type.name(), unused -> new HashSet<>())
            .add(Address.componentIdOf(name));
      }
    }
    countWithout(removed);
  }

  private void countWithout(Map<String, Set<Integer>> removed) {
    for (int position = 0; position < node.components.length; position++) {
      ComponentDefinition definition = node.components[position];
      if (definition != null && !stated.get(position)) {
        node.components[position] =
            definition.withId(
                ComponentIds.afterRemoving(
                    definition.id, removed.getOrDefault(definition.type.name(), Set.of())));
      }
    }
    Map<String, Integer> lowered = new HashMap<>(node.lastIds);
    lowered.replaceAll(
        (type, id) -> ComponentIds.afterRemoving(id, removed.getOrDefault(type, Set.of())));
    node.lastIds = lowered;
  }

  private void add(Value value, int inherited, int number) {
    String name = fields.typeName(value);
    ComponentType type = name == null ? null : fields.find(name, value);
    if (type == null) {
      template.keptFor(index).components.add(new KeptData.UnknownComponent(number, value));
      return;
    }
    int position = inherited + number;
    boolean required = isRequired(value);
    int existing = type.isData() || required ? firstOf(type) : -1;
    boolean inPrefab = existing >= 0 && existing < inherited;
    if (required && inPrefab) {
      // The prefab now has the required component, so this entry becomes a change to it.
      set(existing, value.without(ComponentIds.ID), definition(existing), true);
      return;
    }
    if (type.isData() && inPrefab) {
      node.components[existing] = null;
      type.fields()
          .properties()
          .forEach(field -> template.explicitFor(index).add(position, field.name()));
    } else if (type.isData() && existing >= 0) {
      problems.error(
          value,
          "The object has two of "
              + type.name()
              + ", but can have one data component of a type. Keep one.");
    }
    if (required) {
      template.explicitFor(index).add(position, ComponentIds.REQUIRED);
    }
    int last =
        type.isData() ? 0 : lastIds.computeIfAbsent(type.name(), unused -> node.lastId(type));
    set(
        position,
        value,
        new ComponentDefinition(type, true, ComponentDefinition.noSlots(type), last + 1),
        required);
    lastIds.put(type.name(), ComponentIds.last(last, definition(position).id));
  }

  private void set(int position, Value value, ComponentDefinition base, boolean overrides) {
    ComponentDefinition definition = fields.read(value, base, index, position, overrides);
    Value id = value.get(ComponentIds.ID);
    if (id != null && definition.type.isData()) {
      problems.error(
          id,
          "An object has one "
              + definition.type.name()
              + " at most, which needs no \"$id\". Remove that.");
    } else if (id != null) {
      try {
        definition = definition.withId(ComponentIds.parse(id));
        stated.set(position);
        template.explicitFor(index).add(position, ComponentIds.ID);
      } catch (IllegalArgumentException e) {
        problems.error(id, "\"$id\" is wrong. " + e.getMessage());
      }
    }
    node.components[position] = definition;
  }

  private boolean isRequired(Value component) {
    Value flag = component.get(ComponentIds.REQUIRED);
    try {
      return flag != null && flag.asBoolean();
    } catch (IllegalArgumentException e) {
      problems.error(component, "\"$required\" is wrong. " + e.getMessage());
      return false;
    }
  }

  /** A prefab may gain a component whose id an instance has taken. The instance's keeps it. */
  private void separateIds(Value entry, int inherited) {
    Set<String> taken = new HashSet<>();
    for (int position = node.components.length - 1; position >= 0; position--) {
      ComponentDefinition definition = node.components[position];
      if (definition != null
          && (position >= inherited || stated.get(position))
          && !taken.add(definition.name())) {
        problems.error(
            entry,
            "Two of the object's %s components have the id %s. Give one another \"$id\"."
                .formatted(definition.type.name(), definition.id));
      }
    }
    for (int position = 0; position < inherited; position++) {
      ComponentDefinition definition = node.components[position];
      if (definition != null && !stated.get(position) && taken.contains(definition.name())) {
        node.components[position] = definition.withId(node.lastId(definition.type) + 1);
      }
    }
  }

  private int positionIn(Node prefab, ComponentType type, String name, Value at) {
    int position = prefab.find(type.javaType(), Address.componentIdOf(name));
    if (position < 0) {
      List<String> others = prefab.namesOf(type.javaType());
      problems.warn(
          at,
          "In the prefab this object has no "
              + name
              + (others.isEmpty() ? "" : ", only " + String.join(" and ", others))
              + ". The override is kept, but has no effect.",
          "");
    }
    return position;
  }

  private int firstOf(ComponentType type) {
    for (int position = 0; position < node.components.length; position++) {
      ComponentDefinition definition = node.components[position];
      if (definition != null && definition.type.javaType() == type.javaType()) {
        return position;
      }
    }
    return -1;
  }

  private ComponentDefinition definition(int position) {
    return Objects.requireNonNull(node.components[position]);
  }
}
