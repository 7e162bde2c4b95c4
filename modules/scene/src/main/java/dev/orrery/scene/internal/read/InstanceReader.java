package dev.orrery.scene.internal.read;

import static dev.orrery.scene.internal.template.Template.NONE;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Embeds a prefab in a template: its nodes, then the parameters, then the overrides. */
final class InstanceReader {
  /** A component whose parameters are written for an older version of its type. */
  private record Outdated(int node, int position, int version) {}

  private final Template template;
  private final Problems problems;
  private final Types types;
  private final FieldReader fields;
  private final IdentityHashMap<Template, Keys> parameterKeys = new IdentityHashMap<>();

  InstanceReader(Template template, Types types, Problems problems, FieldReader fields) {
    this.template = template;
    this.problems = problems;
    this.types = types;
    this.fields = fields;
  }

  /** Returns the index of the instance's root, to which the caller applies the entry itself. */
  int embed(Template prefab, Entry entry, Supplier<String> label) {
    Template.Instance instance = new Template.Instance(prefab, template.size());
    for (int i = 0; i < prefab.size(); i++) {
      int parent = prefab.parents.getInt(i);
      template.add(
          prefab.nodes.get(i),
          parent == NONE ? NONE : instance.base() + parent,
          parent == NONE ? Integer.MAX_VALUE : prefab.ranks.getInt(i),
          instance,
          entry.value);
    }
    Value parameters = entry.get(Key.PARAMETERS);
    List<Value> overrides = entry.list(Key.OVERRIDES);
    if (prefab.isPlaceholder) {
      KeptData kept = template.keptFor(instance.root());
      kept.overrides.addAll(overrides);
      for (int i = 0;
          parameters != null && parameters.kind() == Value.Kind.FIELDS && i < parameters.size();
          i++) {
        kept.keys.add(
            new Unknown(List.of(Key.PARAMETERS.text), parameters.key(i), parameters.get(i)));
      }
      return instance.root();
    }
    if (parameters != null) {
      setParameters(instance, parameters);
    }
    if (!overrides.isEmpty()) {
      Set<Integer> done = new HashSet<>(Set.of(prefab.root()));
      for (int i = 0; i < overrides.size(); i++) {
        problems.enter(Key.OVERRIDES.text);
        problems.enter(i);
        override(instance, new Entry(overrides.get(i), Entry.Role.OVERRIDE, problems), done);
        problems.inObject(label);
      }
      removeOrphans(instance);
    }
    return instance.root();
  }

  private void setParameters(Template.Instance instance, Value given) {
    Template prefab = instance.prefab();
    Keys keys =
        parameterKeys.computeIfAbsent(
            prefab,
            p ->
                Keys.of(
                    "the parameters of " + p.file, p.parameters.keySet().toArray(new String[0])));
    int depth = problems.depth();
    problems.enter(Key.PARAMETERS.text);
    @Nullable Value[] values =
        keys.match(
            given,
            problems,
            (name, value) ->
                template
                    .keptFor(instance.root())
                    .keys
                    .add(new Unknown(List.of(Key.PARAMETERS.text), name, value)));
    Map<Outdated, Value> outdated = new LinkedHashMap<>();
    int next = 0;
    for (Map.Entry<String, List<Template.Target>> parameter : prefab.parameters.entrySet()) {
      Value value = values[next++];
      if (value != null) {
        set(instance, parameter.getKey(), parameter.getValue(), value, outdated);
      }
    }
    List<Unknown> unknown = fields.takeUnknown(depth);
    if (!unknown.isEmpty()) {
      template.keptFor(instance.root()).keys.addAll(unknown);
    }
    outdated.forEach(this::migrate);
    problems.leave();
  }

  /** Sets a parameter's fields, or adds it to those of their component that await a migration. */
  private void set(
      Template.Instance instance,
      String name,
      List<Template.Target> targets,
      Value value,
      Map<Outdated, Value> outdated) {
    int errors = problems.errorCount();
    for (Template.Target target : targets) {
      int index = instance.base() + target.node();
      Node node = template.node(index);
      ComponentDefinition definition = Objects.requireNonNull(node.components[target.position()]);
      if (target.valueVersion() < definition.type.fields().version()) {
        Outdated component = new Outdated(index, target.position(), target.valueVersion());
        Value others =
            outdated.getOrDefault(component, Value.NO_FIELDS.at(value.line(), value.column()));
        outdated.put(component, others.with(target.valueField(), value));
        continue;
      }
      Property property = definition.type.fields().properties().get(target.property());
      Object slot = fields.slot(name, property, value, index, target.position());
      if (problems.errorCount() > errors) {
        return;
      }
      ComponentDefinition changed =
          definition.with(target.property(), slot).withAbsent(fields.takeAbsent());
      template.nodes.set(index, node.withComponent(target.position(), changed));
      template.explicitFor(index).add(target.position(), property.name());
    }
  }

  /** Reads parameters as an override of the old version, which the type's migrations then reach. */
  private void migrate(Outdated component, Value values) {
    Node node = template.node(component.node());
    ComponentDefinition definition =
        fields.read(
            values.with("$version", Value.of(component.version())),
            Objects.requireNonNull(node.components[component.position()]),
            component.node(),
            component.position(),
            true);
    template.nodes.set(component.node(), node.withComponent(component.position(), definition));
  }

  private void override(Template.Instance instance, Entry entry, Set<Integer> done) {
    Address address = entry.as(Key.OBJECT, Address::parse);
    if (address == null) {
      if (entry.get(Key.OBJECT) == null) {
        problems.error(
            entry.value, "An override needs \"object\": the id of an object in the prefab.");
      }
      return;
    }
    int inner = instance.prefab().indexOf(address);
    if (inner == NONE) {
      problems.warn(
          entry.value,
          "%s has no object %s. The override is kept, but has no effect."
              .formatted(instance.prefab().file, entry.get(Key.OBJECT)),
          "");
      template.keptFor(instance.root()).overrides.add(entry.value);
    } else if (!done.add(inner)) {
      problems.error(
          entry.value,
          inner == instance.prefab().root()
              ? "This is the prefab's root. Put its keys on the instance itself."
              : "The object is overridden twice. Merge the two.");
    } else if (Boolean.TRUE.equals(entry.as(Key.REMOVED, Value::asBoolean))) {
      template.nodes.set(instance.base() + inner, null);
    } else {
      apply(entry, instance.base() + inner);
    }
  }

  /** Applies an entry or override to a node. */
  void apply(Entry entry, int index) {
    Node node =
        template.instances.get(index) == null ? template.node(index) : template.node(index).copy();
    template.nodes.set(index, node);
    int keys = NodeReader.read(entry, node, problems);
    if (keys != 0 && template.instances.get(index) != null) {
      template.explicitFor(index).keys = keys;
    }
    new ComponentReader(template, types, problems, fields, node, index).read(entry);
    Long rank = entry.as(Key.INDEX, Value::asLong);
    if (rank != null) {
      template.ranks.set(index, (int) Math.max(0, Math.min(rank, Integer.MAX_VALUE)));
    }
    if (!entry.unknown.isEmpty()) {
      template.keptFor(index).keys.addAll(entry.unknown);
    }
  }

  private void removeOrphans(Template.Instance instance) {
    for (int inner : instance.prefab().order) {
      int parent = template.parents.getInt(instance.base() + inner);
      if (parent != NONE && template.nodes.get(parent) == null) {
        template.nodes.set(instance.base() + inner, null);
      }
    }
  }
}
