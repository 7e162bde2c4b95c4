package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Part;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.json.Spelling;
import dev.orrery.scene.spi.state.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads the parameters that a prefab exposes. */
final class Parameters {
  private static final List<String> TARGET_KEYS = List.of("object", "component", "field");
  private static final Keys TARGET =
      Keys.of("a parameter's target", TARGET_KEYS.toArray(new String[0]));

  private final Template template;
  private final Types types;
  private final Problems problems;

  Parameters(Template template, Types types, Problems problems) {
    this.template = template;
    this.types = types;
    this.problems = problems;
  }

  /** Fills in the template's parameters, and returns the declarations in canonical form. */
  Value read(Value declared) {
    problems.enter(Key.PARAMETERS.text);
    if (declared.kind() != Value.Kind.FIELDS) {
      problems.error(declared, "Expected parameters in { }, but found " + declared.brief() + ".");
      return declared;
    }
    Map<String, Value> sorted = new TreeMap<>();
    for (int i = 0; i < declared.size(); i++) {
      sorted.put(declared.key(i), declared.get(i));
    }
    Fields canonical = new Fields();
    sorted.forEach(
        (name, value) -> {
          problems.enter(name);
          List<Template.Target> targets = new ArrayList<>();
          List<Value> spelled = new ArrayList<>();
          for (Value target : value.kind() == Value.Kind.LIST ? value.asList() : List.of(value)) {
            spelled.add(target(target, targets));
          }
          if (!targets.isEmpty()) {
            template.parameters.put(name, List.copyOf(targets));
          }
          canonical.put(name, Value.list(spelled));
          problems.leave();
        });
    problems.leave();
    return canonical.build();
  }

  private Value target(Value target, List<Template.Target> targets) {
    Fields extra = new Fields();
    Item item = TARGET.read(target, problems, extra::put);
    Value object = item.find("object");
    Value component = item.find("component");
    Value field = item.find("field");
    if (object == null || component == null || field == null) {
      problems.error(target, "A parameter's target needs " + TARGET_KEYS + ".");
      return target;
    }
    try {
      Address address = Address.parse(object);
      template.reserve(address);
      int index = template.indexOf(address);
      Class<?> type = types.components.find(Address.typeOf(component.asText()));
      int position =
          index == Template.NONE || type == null
              ? -1
              : template.node(index).positionOf(type, Address.ordinalOf(component.asText()));
      Part part = position < 0 ? null : template.node(index).parts[position];
      if (part == null) {
        problems.warn(
            target,
            "There is no object "
                + object.brief()
                + " with a "
                + component.brief()
                + ". This target has no effect.",
            "");
        return target;
      }
      List<Property> properties = part.type.fields().properties();
      Spelling<Property> names = namesOf(properties);
      Property property = names.find(field.asText());
      if (property == null) {
        problems.warn(
            field,
            "There is no field "
                + field.brief()
                + " in "
                + part.type.name()
                + ". This target has no effect.",
            names.suggest(field.asText()));
        return target;
      }
      targets.add(
          new Template.Target(index, position, properties.indexOf(property), property.type()));
      return extra.size() > 0
          ? target
          : Value.fields(
              TARGET_KEYS,
              List.of(
                  Address.spell(template.addressOf(index)),
                  Value.of(template.node(index).nameAt(position, part.type)),
                  Value.of(property.name())));
    } catch (IllegalArgumentException e) {
      problems.error(target, String.valueOf(e.getMessage()));
      return target;
    }
  }

  private static Spelling<Property> namesOf(List<Property> properties) {
    Map<String, Property> byName = new HashMap<>();
    for (Property property : properties) {
      byName.put(property.name(), property);
      property.formerNames().forEach(name -> byName.put(name, property));
    }
    return new Spelling<>(byName);
  }
}
