package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.ComponentOrigin;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.ComponentIds;
import dev.orrery.scene.internal.template.KeptData;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.world.Component;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes live components. */
public final class ComponentWriter {
  private final SceneContext context;
  private final Types types;
  private final Selection selection;
  private final Problems problems;
  private final Encoder encoder;
  private final Set<Class<?>> unsavable = new HashSet<>();

  ComponentWriter(SceneContext context, Selection selection, Problems problems, Encoder encoder) {
    this.context = context;
    this.types = context.types;
    this.selection = selection;
    this.problems = problems;
    this.encoder = encoder;
  }

  /** Writes the components of an object that is in no instance. */
  void writeAll(Origin origin, Fields out) {
    writeOwn(origin, context.components(origin.object), new ComponentIdCounter(), null, out);
  }

  /**
   * Writes an object's own components, with those of unknown type back in their places, and then
   * its last ids.
   *
   * @param diff the object's instance, or null if it is in none
   */
  void writeOwn(
      Origin origin,
      List<Object> components,
      ComponentIdCounter count,
      @Nullable InstanceDiff diff,
      Fields out) {
    List<ComponentOrigin> origins = context.componentOrigins.of(origin, components);
    List<Value> written = new ArrayList<>();
    for (int i = 0; i < components.size(); i++) {
      Object component = components.get(i);
      ComponentOrigin known = origins.get(i);
      ComponentType type = typeOf(component);
      if (type == null) {
        continue;
      }
      Fields fields = start(type.name(), type);
      if (!type.isData() && count.next(type.name(), known)) {
        fields.put(ComponentIds.ID, known.id);
      }
      // A component that is only required lists just its changed fields. If the prefab gains
      // the component, those become overrides.
      InstanceDiff changes = known.state.required() ? diff : null;
      fields.putFlag(ComponentIds.REQUIRED, changes != null, false);
      if (!isEnabled(component)
          || (changes != null && known.state.overridden().contains(ComponentIds.ENABLED))) {
        fields.put(ComponentIds.ENABLED, Value.of(isEnabled(component)));
      }
      List<Property> properties = type.fields().properties();
      for (int p = 0; p < properties.size(); p++) {
        Value value = field(type, properties.get(p), component, known);
        if (changes == null
            ? !staysAbsent(type, p, component, known, value)
            : changes.isChangedFromDefault(type, component, known, p)) {
          fields.put(properties.get(p).name(), value);
        }
      }
      written.add(Unknown.putBack(known.state.unknown(), fields.build()));
    }
    if (origin.kept != null) {
      for (KeptData.UnknownComponent foreign : origin.kept.components) {
        written.add(Math.min(foreign.index(), written.size()), foreign.value());
      }
    }
    out.putUnlessEmpty(Key.COMPONENTS.text, Value.list(written));
    count.writeLastIds(origin.lastIds, selection.isPrefab ? goneFrom(origin) : Map.of(), out);
  }

  /**
   * Other files may hold overrides for a prefab's destroyed components, which must reach no other.
   */
  private Map<String, Integer> goneFrom(Origin origin) {
    Map<String, Integer> gone = new HashMap<>();
    for (ComponentOrigin each : context.componentOrigins.all(origin)) {
      if (each.holder instanceof Component component
          && !component.isAlive()
          && !ComponentIds.isGenerated(each.id)) {
        gone.merge(types.nameOf(each.type()), each.id, Math::max);
      }
    }
    return gone;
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

  /** A field that a class has gained must not add a line to every component of an older file. */
  private boolean staysAbsent(
      ComponentType type, int index, Object component, ComponentOrigin origin, Value encoded) {
    Property property = type.fields().properties().get(index);
    if (!origin.absent.contains(property) || problems.errorCount() > 0) {
      return false;
    }
    Object initial = context.defaultOf(type, index);
    return initial != ComponentDefinition.ABSENT
        && Values.same(property.type(), property.get(component), initial)
        && encoder.initialValues.isInitial(property, component, encoded);
  }

  Value field(ComponentType type, Property property, Object component, ComponentOrigin origin) {
    problems.enter(type.name());
    problems.enter(property.name());
    Value value = encoder.fieldOmitting(origin.absent, property, component);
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
