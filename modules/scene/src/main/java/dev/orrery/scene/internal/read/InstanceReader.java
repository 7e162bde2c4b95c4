package dev.orrery.scene.internal.read;

import static dev.orrery.scene.internal.template.Template.NONE;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Part;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Unknown;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Embeds a prefab in a template: its nodes, then the parameters, then the overrides. */
final class InstanceReader {
  private final Template template;
  private final Problems problems;
  private final PartReader parts;
  private final IdentityHashMap<Template, Keys> parameterKeys = new IdentityHashMap<>();

  InstanceReader(Template template, Problems problems, PartReader parts) {
    this.template = template;
    this.problems = problems;
    this.parts = parts;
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
    if (parameters != null) {
      setParameters(instance, parameters);
    }
    List<Value> overrides = entry.list(Key.OVERRIDES);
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
    int next = 0;
    for (Map.Entry<String, List<Template.Target>> parameter : prefab.parameters.entrySet()) {
      Value value = values[next++];
      if (value != null) {
        set(instance, parameter.getKey(), parameter.getValue(), value);
      }
    }
    List<Unknown> unknown = parts.takeUnknown(depth);
    if (!unknown.isEmpty()) {
      template.keptFor(instance.root()).keys.addAll(unknown);
    }
    problems.leave();
  }

  private void set(
      Template.Instance instance, String name, List<Template.Target> targets, Value value) {
    int errors = problems.errorCount();
    for (Template.Target target : targets) {
      int index = instance.base() + target.node();
      Object slot = parts.slot(name, target.type(), value, index);
      if (problems.errorCount() > errors) {
        return;
      }
      Node node = template.node(index);
      Part part = Objects.requireNonNull(node.parts[target.position()]);
      template.nodes.set(
          index, node.withPart(target.position(), part.with(target.property(), slot)));
    }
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
    NodeReader.read(entry, node, problems);
    parts.read(entry, node, index);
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
