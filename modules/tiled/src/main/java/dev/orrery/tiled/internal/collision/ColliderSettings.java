package dev.orrery.tiled.internal.collision;

import com.google.common.base.Splitter;
import dev.orrery.physics.Collider;
import dev.orrery.physics.PhysicsShape;
import dev.orrery.physics.Trigger;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.world.GameObject;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a collider has besides its form. Only shapes with equal settings are merged.
 *
 * @param tag the class of the shape, its tile or its object, or empty
 */
record ColliderSettings(
    String tag,
    boolean trigger,
    boolean oneWay,
    float friction,
    float restitution,
    List<String> categories,
    List<String> meets) {

  private static final float DEFAULT_FRICTION = 0.5f;

  static ColliderSettings of(String tag, Map<String, CustomProperty> properties) {
    return new ColliderSettings(
        tag,
        flag(properties, "trigger", false),
        flag(properties, "oneWay", false),
        amount(properties.get("friction"), DEFAULT_FRICTION),
        amount(properties.get("restitution"), 0),
        names(properties.get("categoryNames")),
        names(properties.get("meetsNames")));
  }

  static boolean flag(Map<String, CustomProperty> properties, String name, boolean otherwise) {
    CustomProperty property = properties.get(name);
    return property == null ? otherwise : property.asBoolean();
  }

  private static float amount(@Nullable CustomProperty property, float otherwise) {
    if (property != null && property.asDouble() < 0) {
      throw property.mustBe("0 or more");
    }
    return property == null ? otherwise : (float) property.asDouble();
  }

  private static List<String> names(@Nullable CustomProperty property) {
    return property == null
        ? List.of()
        : Splitter.on(',').trimResults().omitEmptyStrings().splitToList(property.text());
  }

  /** Adds a collider or a trigger with these settings. */
  PhysicsShape<?> addTo(GameObject object) {
    PhysicsShape<?> shape =
        trigger
            ? object.add(Trigger.class)
            : object
                .add(Collider.class)
                .setOneWay(oneWay)
                .setFriction(friction)
                .setRestitution(restitution);
    if (!categories.isEmpty()) {
      shape.setCategories(categories.get(0), rest(categories));
    }
    if (!meets.isEmpty()) {
      shape.setMeets(meets.get(0), rest(meets));
    }
    return shape;
  }

  private static String[] rest(List<String> names) {
    return names.stream().skip(1).toArray(String[]::new);
  }
}
