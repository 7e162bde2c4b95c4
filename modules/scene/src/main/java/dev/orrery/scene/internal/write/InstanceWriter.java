package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.stage.Linker;
import dev.orrery.scene.internal.stage.Stage;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Part;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes one prefab instance as its differences from the prefab. Nothing records edits as they
 * happen, so any change by any code is found.
 */
final class InstanceWriter {
  /** What all instances of a save share. The encoder is for values that are only compared. */
  record Tools(
      Stage stage, Selection selection, PartWriter parts, Encoder quiet, Problems problems) {}

  private record Slot(int node, int position, int property) {}

  private final Tools tools;
  private final Template prefab;
  private final Linker.Live live;

  /** By node and position, the live component or record that a part of the prefab became. */
  private final @Nullable Object[][] matched;

  private final Map<Integer, List<Object>> added = new HashMap<>();
  private final Map<Slot, Value> setByParameter = new HashMap<>();

  InstanceWriter(Tools tools, Template prefab, Linker.Live live) {
    this.tools = tools;
    this.prefab = prefab;
    this.live = live;
    this.matched = new Object[prefab.size()][];
    for (int index : prefab.order) {
      GameObject object = live.objects[index];
      matched[index] = new Object[prefab.node(index).parts.length];
      if (object != null) {
        match(index, object);
      }
    }
  }

  /** Writes the root's keys and then the overrides. */
  void write(Origin root, Function<GameObject, Node> describe, Fields out) {
    NodeWriter.write(describe.apply(root.object), prefab.node(prefab.root()), out);
    Value parameters = parameters();
    if (parameters.size() > 0
        || (root.kept != null && root.kept.keys.stream().anyMatch(InstanceWriter::isParameter))) {
      out.put(Key.PARAMETERS.text, parameters);
    }
    writeComponents(prefab.root(), root, out);
    List<Value> overrides = new ArrayList<>();
    for (int index : prefab.order) {
      if (index != prefab.root() && live.objects[prefab.parents.getInt(index)] != null) {
        Value override = override(index, describe);
        if (override.size() > 1) {
          overrides.add(override);
        }
      }
    }
    overrides.addAll(root.kept == null ? List.of() : root.kept.overrides);
    out.putUnlessEmpty(Key.OVERRIDES.text, Value.list(overrides));
  }

  private static boolean isParameter(Unknown unknown) {
    return unknown.path().size() == 1;
  }

  /**
   * Pairs live components with the prefab's. Added ones load after the prefab's, so from the first
   * class component that has no partner on, all count as added.
   */
  private void match(int index, GameObject object) {
    Node node = prefab.node(index);
    @Nullable Component[] components = new Component[node.parts.length];
    List<Object> now = tools.stage().components(object);
    List<Object> extra = new ArrayList<>();
    int from = 0;
    for (int i = 0; i < now.size(); i++) {
      Object component = now.get(i);
      int position;
      if (component instanceof Component instance) {
        position = partner(index, from, instance, now.subList(i, now.size()));
        from = position < 0 ? node.parts.length : position + 1;
        if (position >= 0) {
          components[position] = instance;
        }
      } else {
        position = node.positionOf(UserClass.of(component), 1);
      }
      if (position < 0) {
        extra.add(component);
      } else {
        matched[index][position] = component;
      }
    }
    live.components[index] = components;
    if (!extra.isEmpty()) {
      added.put(index, extra);
    }
  }

  /** Where some of one class were removed, takes the survivor for the one it is most like. */
  private int partner(int index, int from, Component component, List<Object> rest) {
    @Nullable Part[] parts = prefab.node(index).parts;
    List<Integer> candidates = new ArrayList<>();
    for (int position = from; position < parts.length; position++) {
      Part part = parts[position];
      if (part != null && part.type.javaType() == UserClass.of(component)) {
        candidates.add(position);
      }
    }
    if (candidates.size() <= 1) {
      return candidates.isEmpty() ? -1 : candidates.get(0);
    }
    long spare =
        candidates.size()
            - rest.stream().filter(c -> UserClass.of(c) == UserClass.of(component)).count();
    int best = candidates.get(0);
    for (int i = 1; i <= spare; i++) {
      if (differences(index, candidates.get(i), component) < differences(index, best, component)) {
        best = candidates.get(i);
      }
    }
    return best;
  }

  private int differences(int index, int position, Component component) {
    List<Property> properties = part(index, position).type.fields().properties();
    int count = 0;
    for (int i = 0; i < properties.size(); i++) {
      Property property = properties.get(i);
      if (!property.type().holdsReferences()) {
        Value now = tools.quiet().field(property, component);
        count += now.equals(baseline(new Slot(index, position, i), component)) ? 0 : 1;
      }
    }
    return count;
  }

  private Part part(int index, int position) {
    return Objects.requireNonNull(prefab.node(index).parts[position]);
  }

  /** Returns what a field would hold if the instance were loaded without overriding it. */
  private @Nullable Value baseline(Slot slot, Object component) {
    Value given = setByParameter.get(slot);
    if (given != null) {
      return given;
    }
    Part part = part(slot.node(), slot.position());
    PropertyType type = part.type.fields().partType(slot.property());
    Object value = part.slots[slot.property()];
    if (value == Part.ABSENT) {
      value = tools.stage().defaultOf(part.type, slot.property());
    } else if (value instanceof Part.Deferred deferred) {
      try {
        value = tools.stage().linker.decode(type, deferred, slot.node(), live);
      } catch (IllegalArgumentException refusesEmptyReference) {
        return null;
      }
    }
    if (value == Part.ABSENT) {
      return null;
    }
    Property property = part.type.fields().properties().get(slot.property());
    if (value != null && Values.isCollection(type) && !(component instanceof Record)) {
      // The field's own class of collection decides the order in which it is written.
      try {
        value = type.assemble(type.parts(value), property.get(component));
      } catch (RuntimeException cannotBeSortedNow) {
        return null;
      }
      return tools.quiet().field(property, component, value);
    }
    return tools.quiet().encode(type, value);
  }

  /** A parameter is written when every field that it sets has left the prefab's value. */
  private Value parameters() {
    Fields out = new Fields();
    prefab.parameters.forEach(
        (name, targets) -> {
          Value value = null;
          List<Slot> slots = new ArrayList<>();
          for (Template.Target target : targets) {
            Object component = matched[target.node()][target.position()];
            if (target.type().javaType() != targets.get(0).type().javaType()) {
              return;
            }
            if (component != null) {
              ComponentType type = part(target.node(), target.position()).type;
              Slot slot = new Slot(target.node(), target.position(), target.property());
              Value now =
                  tools
                      .parts()
                      .field(type, type.fields().properties().get(slot.property()), component);
              if (now.equals(baseline(slot, component))) {
                return;
              }
              value = value == null ? now : value;
              slots.add(slot);
            }
          }
          if (value != null) {
            out.put(name, value);
            for (Slot slot : slots) {
              setByParameter.put(slot, value);
            }
          }
        });
    return out.build();
  }

  private Value override(int index, Function<GameObject, Node> describe) {
    Fields out = new Fields();
    out.put(Key.OBJECT.text, Address.spell(prefab.addressOf(index)));
    GameObject object = live.objects[index];
    if (object == null) {
      out.put(Key.REMOVED.text, Value.of(true));
      return out.build();
    }
    Origin origin = tools.stage().origins.of(object);
    tools
        .problems()
        .inObject(() -> Template.label(tools.selection().addressOf(object), object.name()));
    tools.selection().writeIndex(object, out);
    NodeWriter.write(describe.apply(object), prefab.node(index), out);
    writeComponents(index, origin, out);
    return Unknown.putBack(origin.kept == null ? List.of() : origin.kept.keys, out.build());
  }

  private void writeComponents(int index, Origin origin, Fields out) {
    Node node = prefab.node(index);
    List<Value> removals = new ArrayList<>();
    List<Value> changes = new ArrayList<>();
    for (int position = 0; position < node.parts.length; position++) {
      Part part = node.parts[position];
      Object component = matched[index][position];
      if (part != null && component == null) {
        removals.add(Value.of(node.nameAt(position, part.type)));
      } else if (part != null && component != null) {
        change(index, position, component, origin.unknownFieldsOf(component), changes);
      }
    }
    if (origin.kept != null) {
      removals.addAll(origin.kept.removals);
      changes.addAll(origin.kept.changes);
    }
    out.putUnlessEmpty(Key.REMOVE.text, Value.list(removals));
    out.putUnlessEmpty(Key.CHANGE.text, Value.list(changes));
    out.putUnlessEmpty(
        Key.COMPONENTS.text,
        Value.list(tools.parts().whole(added.getOrDefault(index, List.of()), origin)));
  }

  private void change(
      int index, int position, Object component, List<Unknown> unknown, List<Value> changes) {
    Part part = part(index, position);
    Fields out = PartWriter.start(prefab.node(index).nameAt(position, part.type), part.type);
    int unchanged = out.size();
    if (PartWriter.isEnabled(component) != part.enabled) {
      out.put("$enabled", Value.of(!part.enabled));
    }
    List<Property> properties = part.type.fields().properties();
    for (int i = 0; i < properties.size(); i++) {
      String name = properties.get(i).name();
      Value now = tools.parts().field(part.type, properties.get(i), component);
      if (!now.equals(baseline(new Slot(index, position, i), component))
          || unknown.stream().anyMatch(kept -> kept.path().indexOf(name) == 0)) {
        out.put(name, now);
      }
    }
    if (out.size() > unchanged || !unknown.isEmpty()) {
      changes.add(Unknown.putBack(unknown, out.build()));
    }
  }
}
