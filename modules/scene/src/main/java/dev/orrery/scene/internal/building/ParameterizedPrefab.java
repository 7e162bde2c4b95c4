package dev.orrery.scene.internal.building;

import com.google.common.primitives.Primitives;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.json.Spelling;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.scene.spi.state.Decoder;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A prefab with some of its parameters set from code. It never changes. */
public final class ParameterizedPrefab {
  private final Template prefab;
  private final List<@Nullable Node> nodes;

  public ParameterizedPrefab(Template prefab) {
    this(prefab, prefab.nodes);
  }

  private ParameterizedPrefab(Template prefab, List<@Nullable Node> nodes) {
    this.prefab = prefab;
    this.nodes = nodes;
  }

  public Template prefab() {
    return prefab;
  }

  public Map<String, PropertyType> parameters() {
    Map<String, PropertyType> types = new LinkedHashMap<>();
    prefab.parameters.forEach((name, targets) -> types.put(name, targets.get(0).type()));
    return Collections.unmodifiableMap(types);
  }

  public ParameterizedPrefab with(String parameter, @Nullable Object value) {
    List<Template.Target> targets = prefab.parameters.get(parameter);
    if (targets == null) {
      String nearest = Spelling.nearest(parameter, prefab.parameters.keySet());
      throw new IllegalArgumentException(
          "%s has no parameter \"%s\". It has %s.%s"
              .formatted(
                  prefab.file,
                  parameter,
                  prefab.parameters.keySet(),
                  nearest.isEmpty() ? "" : " Did you mean \"" + nearest + "\"?"));
    }
    List<@Nullable Node> changed = new ArrayList<>(nodes);
    for (Template.Target target : targets) {
      Node node = Objects.requireNonNull(changed.get(target.node()));
      ComponentDefinition definition = Objects.requireNonNull(node.components[target.position()]);
      Object fitted = fit(parameter, target.type(), value);
      changed.set(
          target.node(),
          node.withComponent(target.position(), definition.with(target.property(), fitted)));
    }
    return new ParameterizedPrefab(prefab, changed);
  }

  private @Nullable Object fit(String parameter, PropertyType type, @Nullable Object value) {
    if (value == null ? !type.javaType().isPrimitive() : fits(type, value)) {
      return Copier.SAME_REFERENCES.copy(type, value);
    }
    if (value instanceof GameObject object && type.kind() == PropertyType.Kind.OBJECT_ID) {
      return object.id();
    }
    if (value instanceof Number number
        && Number.class.isAssignableFrom(Primitives.wrap(type.javaType()))) {
      Problems problems = new Problems("");
      boolean fraction = number instanceof Float || number instanceof Double;
      Value text = fraction ? Value.of(number.doubleValue()) : Value.of(number.toString());
      Object converted =
          new Decoder((held, id) -> null, problems, Comparators.BUILT_IN).decode(type, text);
      if (problems.errorCount() == 0 && !type.holdsReferences()) {
        return converted;
      }
    }
    throw new IllegalArgumentException(
        "The parameter \"%s\" of %s is of type %s, and %s does not fit that."
            .formatted(parameter, prefab.file, type, value));
  }

  /** Looks inside collections too, since their element types are erased. */
  private static boolean fits(PropertyType type, Object value) {
    if (!Primitives.wrap(type.javaType()).isInstance(value)) {
      return false;
    }
    return switch (type.kind()) {
      case LIST, SET, MAP -> {
        @Nullable Object[] parts = type.parts(value);
        boolean all = true;
        for (int i = 0; i < parts.length; i++) {
          Object part = parts[i];
          all &= part == null || fits(type.partType(i), part);
        }
        yield all;
      }
      default -> true;
    };
  }

  public GameObject instantiate(SceneContext context, @Nullable GameObject parent) {
    return new Builder(context, prefab, nodes).build(parent, true).get(0);
  }
}
