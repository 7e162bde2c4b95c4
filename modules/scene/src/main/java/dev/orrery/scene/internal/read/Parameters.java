package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Key;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/** Reads the parameters that a prefab exposes. */
final class Parameters {
  private static final List<String> TARGET_KEYS = List.of("object", "component", "field");
  private static final String VALUE_VERSION = "valueVersion";
  private static final String VALUE_FIELD = "valueField";
  private static final Keys TARGET =
      Keys.of("a parameter's target", "object", "component", "field", VALUE_VERSION, VALUE_FIELD);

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
          List<Value> written = new ArrayList<>();
          for (Value target : value.kind() == Value.Kind.LIST ? value.asList() : List.of(value)) {
            written.add(target(target, targets));
          }
          if (!targets.isEmpty()) {
            template.parameters.put(name, List.copyOf(targets));
          }
          canonical.put(name, Value.list(written));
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
              : template.node(index).find(type, Address.componentIdOf(component.asText()));
      ComponentDefinition definition =
          position < 0 ? null : template.node(index).components[position];
      if (definition == null) {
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
      List<Property> properties = definition.type.fields().properties();
      Spelling<Property> names = namesOf(properties);
      Property property = names.find(nameAfterMigrations(definition, field.asText()));
      if (property == null) {
        problems.warn(
            field,
            "There is no field "
                + field.brief()
                + " in "
                + definition.type.name()
                + ". This target has no effect.",
            names.suggest(field.asText()));
        return target;
      }
      int current = definition.type.fields().version();
      int version =
          item.count(
              VALUE_VERSION,
              definition.outdated == null ? current : FieldReader.versionOf(definition.outdated),
              Integer.MAX_VALUE);
      if (version < 1 || version > current) {
        throw new IllegalArgumentException(
            "\"%s\" is %s, but the program knows versions 1 to %s of %s."
                .formatted(VALUE_VERSION, version, current, definition.type.name()));
      }
      String valueField = item.find(VALUE_FIELD) == null ? field.asText() : item.text(VALUE_FIELD);
      targets.add(
          new Template.Target(
              index, position, properties.indexOf(property), property.type(), version, valueField));
      Fields canonical =
          new Fields()
              .put("object", Address.toValue(template.addressOf(index)))
              .put("component", definition.name())
              .put("field", property.name());
      if (version < current || item.find(VALUE_VERSION) != null) {
        // Instances in other files still hold values for that version.
        canonical.put(VALUE_VERSION, version).put(VALUE_FIELD, valueField);
      }
      return canonical.putAll(extra.build()).build();
    } catch (IllegalArgumentException e) {
      problems.error(target, String.valueOf(e.getMessage()));
      return target;
    }
  }

  /** Finds what migrations turn a field into, by giving them that field alone. */
  private static String nameAfterMigrations(ComponentDefinition definition, String field) {
    Value outdated = definition.outdated;
    if (outdated == null) {
      return field;
    }
    Value alone =
        Value.NO_FIELDS.with(field, Objects.requireNonNullElse(outdated.get(field), Value.of(0)));
    Set<String> names = keysAfterMigrations(definition, FieldReader.versionOf(outdated), alone);
    if (names.size() > 1 && !names.contains(field)) {
      names.removeAll(
          keysAfterMigrations(definition, FieldReader.versionOf(outdated), Value.NO_FIELDS));
    }
    return names.size() == 1 ? names.iterator().next() : field;
  }

  private static Set<String> keysAfterMigrations(
      ComponentDefinition definition, int version, Value fields) {
    Set<String> keys = new HashSet<>();
    try {
      Value migrated = fields;
      for (int from = version; from < definition.type.fields().version(); from++) {
        migrated = definition.type.fields().migrate(from, migrated);
      }
      for (int i = 0; i < migrated.size(); i++) {
        keys.add(migrated.key(i));
      }
    } catch (RuntimeException needsOtherFields) {
      // The field is then looked up by its old name, and reported if that is gone.
    }
    return keys;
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
