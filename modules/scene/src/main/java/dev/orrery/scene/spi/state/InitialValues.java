package dev.orrery.scene.spi.state;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.world.Component;
import dev.orrery.world.spi.UserClass;
import java.util.HashMap;
import java.util.Map;

/** Finds out whether a field could be left out of a scene, and load with the value that it has. */
public final class InitialValues {
  private final Map<Class<?>, Object> newInstances = new HashMap<>();

  /**
   * Returns whether a field holds what it would in a new instance. A random initial value never
   * does. For a component that only Guice can construct this is true, and the caller must compare.
   *
   * @param encoded the field's value as it would be written
   */
  public boolean isInitial(Property property, Object holder, Value encoded) {
    Class<?> type = UserClass.of(holder);
    if (Tags.itemsOf(encoded) != null) {
      return false;
    } else if (!type.isRecord() && Instances.runsInitializers(type)) {
      Object other = newInstances.computeIfAbsent(type, Instances::create);
      return Values.same(property.type(), property.get(holder), property.get(other));
    }
    return holder instanceof Component
        || Values.same(property.type(), property.get(holder), property.type().defaultValue());
  }
}
