package dev.orrery.scene.spi.state;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.spi.value.Reflection;
import org.jspecify.annotations.Nullable;

/** One field of one object. */
public record Place(Property property, Object holder) {
  public @Nullable Object get() {
    return property.get(holder);
  }

  public boolean isFinal() {
    return Reflection.isFinal(property.field());
  }
}
