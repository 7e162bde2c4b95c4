package dev.orrery.scene.internal;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.world.WorldFactory;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The component types of an injector. A file can name no other class. */
@Singleton
public final class Types {
  private final List<Class<?>> registered;
  private final PropertyModel model;
  private final TypeNames names;
  private final Map<Class<?>, ComponentType> described = new ConcurrentHashMap<>();

  @Inject
  Types(WorldFactory worlds, PropertyModel model) {
    this.registered = worlds.componentTypes();
    this.model = model;
    this.names = new TypeNames(registered);
  }

  public List<Class<?>> registered() {
    return registered;
  }

  public PropertyModel model() {
    return model;
  }

  /** Throws {@code SceneException} if the type has a field that cannot be saved. */
  ComponentType of(Class<?> type) {
    ComponentType known = described.get(type);
    return known != null
        ? known
        : described.computeIfAbsent(
            type, t -> new ComponentType(nameOf(t), model.typeOf(t), t.isRecord()));
  }

  public String nameOf(Class<?> type) {
    String name = names.nameOf(type);
    if (name == null) {
      throw new IllegalArgumentException(
          type.getName()
              + " is not a component type here. Bind a manager for it with ComponentBinder.");
    }
    return name;
  }

  @Nullable Class<?> classOf(String name) {
    return names.find(name);
  }

  String suggest(String name) {
    return names.suggest(name);
  }

  /**
   * Returns the position of the component that an address means for a field, or -1. An address of
   * just an object means its first component that fits.
   */
  int positionOf(Node node, Address address, PropertyType field) {
    if (!address.component.isEmpty()) {
      Class<?> named = classOf(Address.typeOf(address.component));
      return named != null && field.javaType().isAssignableFrom(named)
          ? node.positionOf(named, Address.ordinalOf(address.component))
          : -1;
    }
    for (int position = 0; position < node.parts.length; position++) {
      Part part = node.parts[position];
      if (part != null && field.javaType().isAssignableFrom(part.type.javaType())) {
        return position;
      }
    }
    return -1;
  }
}
