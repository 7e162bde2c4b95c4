package dev.orrery.snapshot.internal.tape;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.spi.UserClass;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The shapes of one injector's types. Safe for use by several threads. */
@Singleton
public final class Shapes {
  private final PropertyModel model;
  private final Map<Class<?>, Shape> byClass = new ConcurrentHashMap<>();
  private final Map<PropertyType, Shape> byType = new HashMap<>();

  @Inject
  Shapes(PropertyModel model) {
    this.model = model;
  }

  /** Throws {@code SceneException} if the class has a field that cannot be saved. */
  public Shape of(Class<?> type) {
    Shape known = byClass.get(type);
    return known != null ? known : byClass.computeIfAbsent(type, unused -> of(model.typeOf(type)));
  }

  /** Returns the shape of a message, an event or a resource by its own class. */
  public Shape ofInstance(Object instance) {
    return of(
        instance instanceof Enum<?> constant
            ? constant.getDeclaringClass()
            : UserClass.of(instance));
  }

  private synchronized Shape of(PropertyType type) {
    Shape shape = byType.get(type);
    if (shape == null) {
      shape = new Shape(type);
      byType.put(type, shape);
      List<PropertyType> parts = shape.partTypes();
      Arrays.setAll(shape.parts, i -> of(parts.get(i)));
      Arrays.setAll(shape.variants, i -> of(type.variants().get(i)));
    }
    return shape;
  }
}
