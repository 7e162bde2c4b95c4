package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.ReferenceResolver;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.prefab.PrefabOverride.Kind;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Writes one prefab instance as its differences from the prefab. */
final class InstanceWriter {
  /**
   * What all instances of a save share.
   *
   * @param comparingEncoder encodes values that are only compared
   * @param referredTo returns whether a saved field refers to a component
   */
  record Tools(
      SceneContext context,
      Selection selection,
      ComponentWriter componentWriter,
      Encoder comparingEncoder,
      Problems problems,
      Predicate<Object> referredTo,
      Function<GameObject, Node> describe) {}

  private record Slot(int node, int position, int property) {}

  private final Tools tools;
  private final Template prefab;
  private final InstanceDiff diff;
  private final Omissions omissions;
  private final Map<Slot, Value> setByParameter = new HashMap<>();
  private final Map<ComponentOrigin, List<String>> overriddenFields = new HashMap<>();

  InstanceWriter(Tools tools, Template prefab, ReferenceResolver.LiveObjects live) {
    this.tools = tools;
    this.prefab = prefab;
    diff = new InstanceDiff(tools.context(), prefab, live, tools.comparingEncoder());
    omissions = tools.selection().omissions;
  }

  /** Writes the root's keys and then the overrides. */
  void write(Origin root, Fields out) {
    writeKeys(prefab.root(), out);
    Value parameters = parameters();
    KeptData kept = unusedOf(root);
    if (parameters.size() > 0 || kept.keys.stream().anyMatch(KeptData::isParameter)) {
      out.put(Key.PARAMETERS.text, parameters);
    }
    writeComponents(prefab.root(), root, out);
    List<Value> overrides = new ArrayList<>();
    for (int index : prefab.order) {
      if (index != prefab.root() && diff.live.objects[prefab.parents.getInt(index)] != null) {
        overrides.add(override(index));
      }
    }
    if (omissions.instance == root) {
      tools.selection().all.stream()
          .filter(each -> omissions.movedObjects.containsKey(each.object))
          .forEach(each -> overrides.add(overrideOfMoved(each.object)));
    }
    overrides.removeIf(override -> override.size() == 1);
    overrides.addAll(kept.overrides);
    out.putUnlessEmpty(Key.OVERRIDES.text, Value.list(overrides));
  }

  private KeptData unusedOf(Origin origin) {
    return origin.kept == null || omissions.has(Kind.UNUSED, origin.object, null, "")
        ? KeptData.NOTHING
        : origin.kept;
  }

  private void writeKeys(int index, Fields out) {
    GameObject object = diff.object(index);
    Node now = tools.describe().apply(object);
    int keys = diff.overriddenKeys(index, now);
    for (Key key : Key.FIELDS) {
      keys &= omissions.has(Kind.FIELD, object, null, key.text) ? ~key.bit : NodeWriter.ALL_KEYS;
    }
    NodeWriter.write(now, keys, out);
  }

  private List<String> fieldsToWrite(int index, int position, InstanceDiff.Match match) {
    return overriddenFields.computeIfAbsent(
        match.origin(),
        unused ->
            diff.overriddenFields(index, position).stream()
                .filter(
                    name -> !omissions.has(Kind.FIELD, diff.object(index), match.component(), name))
                .toList());
  }

  /**
   * A parameter is written when every field that it sets is overridden. One that files write for an
   * older version of a type is written as those fields, since no migration runs backwards.
   */
  private Value parameters() {
    Fields out = new Fields();
    prefab.parameters.forEach(
        (name, targets) -> {
          Value value = null;
          List<Slot> slots = new ArrayList<>();
          for (Template.Target target : targets) {
            InstanceDiff.Match match = diff.match(target.node(), target.position());
            ComponentType type =
                Objects.requireNonNull(prefab.node(target.node()).components[target.position()])
                    .type;
            if (target.type().javaType() != targets.get(0).type().javaType()
                || target.valueVersion() < type.fields().version()) {
              return;
            }
            if (match != null) {
              Property property = type.fields().properties().get(target.property());
              if (!fieldsToWrite(target.node(), target.position(), match)
                  .contains(property.name())) {
                return;
              }
              value =
                  value == null
                      ? tools
                          .componentWriter()
                          .field(type, property, match.component(), match.origin())
                      : value;
              slots.add(new Slot(target.node(), target.position(), target.property()));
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

  private Value override(int index) {
    Fields out = new Fields();
    out.put(Key.OBJECT.text, Address.toValue(prefab.addressOf(index)));
    GameObject object = diff.live.objects[index];
    if (object == null) {
      boolean isBack =
          omissions.has(
              Kind.REMOVED_OBJECT,
              diff.object(prefab.parents.getInt(index)),
              null,
              prefab.label(index));
      return out.putFlag(Key.REMOVED.text, !isBack, false).build();
    }
    Origin origin = tools.context().origins.of(object);
    tools
        .problems()
        .inObject(() -> Template.label(tools.selection().addressOf(object), object.name()));
    tools.selection().writeIndex(object, out);
    writeKeys(index, out);
    writeComponents(index, origin, out);
    return Unknown.putBack(unusedOf(origin).keys, out.build());
  }

  /** Writes the values of an applied object that could not go into the prefab. */
  private Value overrideOfMoved(GameObject object) {
    Fields out = new Fields();
    out.put(
        Key.OBJECT.text,
        Address.toValue(Objects.requireNonNull(omissions.movedObjects.get(object))));
    tools.selection().writeIndex(object, out);
    NodeWriter.write(Node.of(object), object.key() == null ? 0 : Key.KEY.bit, out);
    return out.putUnlessEmpty(Key.CHANGE.text, Value.list(leftBehind(object))).build();
  }

  private List<Value> leftBehind(GameObject object) {
    Map<String, Fields> changes = new LinkedHashMap<>();
    for (Omissions.LeftBehind field : omissions.leftBehindOn(object)) {
      ComponentOrigin origin = tools.context().componentOrigins.of(object, field.component());
      ComponentType type = tools.context().types.of(origin.type());
      changes
          .computeIfAbsent(
              tools.selection().nameOf(object, field.component()),
              name -> ComponentWriter.start(name, type))
          .put(
              field.property().name(),
              tools.componentWriter().field(type, field.property(), field.component(), origin));
    }
    return changes.values().stream().map(Fields::build).toList();
  }

  private void writeComponents(int index, Origin origin, Fields out) {
    Node node = prefab.node(index);
    List<Value> removals = new ArrayList<>();
    for (int position = 0; position < node.components.length; position++) {
      ComponentDefinition definition = node.components[position];
      if (definition != null
          && diff.match(index, position) == null
          && !omissions.has(Kind.REMOVED_COMPONENT, origin.object, null, definition.name())) {
        removals.add(Value.of(definition.name()));
      }
    }
    removals.addAll(unusedOf(origin).removals);
    ComponentIdCounter count = new ComponentIdCounter();
    node.lastIds.forEach(
        (type, id) ->
            count.count(type, ComponentIds.afterRemoving(id, removedIds(removals, type))));
    List<Value> changes = new ArrayList<>();
    for (int position = 0; position < node.components.length; position++) {
      ComponentDefinition definition = node.components[position];
      InstanceDiff.Match match = diff.match(index, position);
      if (definition != null
          && (match != null
              || omissions.has(Kind.REMOVED_COMPONENT, origin.object, null, definition.name()))) {
        int counted =
            ComponentIds.afterRemoving(definition.id, removedIds(removals, definition.type.name()));
        count.count(definition.type.name(), match == null ? counted : match.origin().id);
        if (match != null) {
          change(index, position, match, counted, changes);
        }
      }
    }
    changes.addAll(leftBehind(origin.object));
    changes.addAll(unusedOf(origin).changes);
    out.putUnlessEmpty(Key.REMOVE.text, Value.list(removals));
    out.putUnlessEmpty(Key.CHANGE.text, Value.list(changes));
    List<Object> added =
        diff.added(
            index,
            component ->
                omissions.has(
                    Kind.ADDED_COMPONENT,
                    origin.object,
                    component,
                    tools.context().types.nameOf(UserClass.of(component))),
            tools.referredTo());
    tools.componentWriter().writeOwn(origin, added, count, diff, out);
  }

  private Set<Integer> removedIds(List<Value> removals, String type) {
    if (removals.isEmpty() || prefab.isPlaceholder) {
      return Set.of();
    }
    TypeNames names = tools.context().types.components;
    return removals.stream()
        .map(Value::asText)
        .filter(name -> names.find(Address.typeOf(name)) == names.find(type))
        .map(Address::componentIdOf)
        .collect(Collectors.toSet());
  }

  /**
   * Writes a component's changes. {@code counted} is the id that it loads with if none is stated.
   */
  private void change(
      int index, int position, InstanceDiff.Match match, int counted, List<Value> changes) {
    ComponentDefinition definition =
        Objects.requireNonNull(prefab.node(index).components[position]);
    Fields out = ComponentWriter.start(definition.name(), definition.type);
    int unchanged = out.size();
    if (!definition.type.isData() && match.origin().id != counted) {
      out.put(ComponentIds.ID, match.origin().id);
    }
    List<String> names = fieldsToWrite(index, position, match);
    if (names.contains(ComponentIds.ENABLED)) {
      out.put(ComponentIds.ENABLED, Value.of(ComponentWriter.isEnabled(match.component())));
    }
    List<Unknown> unknown =
        match.origin().state.unknown().stream()
            .filter(
                kept ->
                    kept.path().isEmpty()
                        ? !omissions.has(Kind.UNUSED, diff.object(index), null, "")
                        : names.stream().anyMatch(kept::isIn))
            .toList();
    List<Property> properties = definition.type.fields().properties();
    for (int i = 0; i < properties.size(); i++) {
      String name = properties.get(i).name();
      // It is encoded even if it is not written, so that a value that cannot be saved is reported.
      Value now =
          tools
              .componentWriter()
              .field(definition.type, properties.get(i), match.component(), match.origin());
      if (names.contains(name)
          && (!now.equals(setByParameter.get(new Slot(index, position, i)))
              || unknown.stream().anyMatch(kept -> kept.isIn(name)))) {
        out.put(name, now);
      }
    }
    if (out.size() > unchanged || !unknown.isEmpty()) {
      changes.add(Unknown.putBack(unknown, out.build()));
    }
  }
}
