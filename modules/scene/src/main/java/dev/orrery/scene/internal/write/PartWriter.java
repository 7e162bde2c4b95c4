package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Kept;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.world.Component;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes live components. */
public final class PartWriter {
  private final Types types;
  private final Problems problems;
  private final Encoder encoder;
  private final Set<Class<?>> unsavable = new HashSet<>();

  PartWriter(Types types, Problems problems, Encoder encoder) {
    this.types = types;
    this.problems = problems;
    this.encoder = encoder;
  }

  /** Writes components in full, with those of unknown type back in their places. */
  List<Value> whole(List<Object> components, Origin origin) {
    List<Value> written = new ArrayList<>();
    for (Object component : components) {
      ComponentType type = typeOf(component);
      if (type != null) {
        Fields out = start(type.name(), type);
        if (!isEnabled(component)) {
          out.put("$enabled", Value.of(false));
        }
        for (Property property : type.fields().properties()) {
          out.put(property.name(), field(type, property, component));
        }
        written.add(Unknown.putBack(origin.unknownFieldsOf(component), out.build()));
      }
    }
    if (origin.kept != null) {
      for (Kept.Foreign foreign : origin.kept.components) {
        written.add(Math.min(foreign.index(), written.size()), foreign.value());
      }
    }
    return written;
  }

  static Fields start(String name, ComponentType type) {
    Fields out = new Fields();
    out.put("$type", Value.of(name));
    if (type.fields().version() > 1) {
      out.put("$version", Value.of(type.fields().version()));
    }
    return out;
  }

  public static boolean isEnabled(Object component) {
    return !(component instanceof Component instance) || instance.isEnabled();
  }

  public Value field(ComponentType type, Property property, Object component) {
    problems.enter(type.name());
    problems.enter(property.name());
    Value value = encoder.field(property, component);
    problems.leave();
    problems.leave();
    return value;
  }

  private @Nullable ComponentType typeOf(Object component) {
    try {
      return unsavable.contains(UserClass.of(component)) ? null : types.of(UserClass.of(component));
    } catch (SceneException e) {
      unsavable.add(UserClass.of(component));
      for (var problem : e.problems()) {
        problems.enter(problem.field());
        problems.error(Value.NULL, problem.message());
        problems.leave();
      }
      return null;
    }
  }
}
