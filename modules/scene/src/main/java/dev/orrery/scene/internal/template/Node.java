package dev.orrery.scene.internal.template;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * An object as a file describes it. Instances of a prefab share it: change only a {@link #copy}.
 */
public final class Node {
  private static final int POSITION = Pose.POSITION.offset;
  private static final int ROTATION = Pose.ROTATION.offset;
  private static final int SCALE = Pose.SCALE.offset;
  private static final float[] IDENTITY = Pose.identity();
  private static final ComponentDefinition[] NO_COMPONENTS = {};

  public String name = "";
  public @Nullable String key;
  public List<Tag> tags = List.of();
  public boolean enabled = true;
  public boolean interpolated;
  public float[] transform = IDENTITY;

  /** A removed component leaves a null, so that positions hold in every file that embeds this. */
  public @Nullable ComponentDefinition[] components = NO_COMPONENTS;

  /** By type name, the largest counted id of a component that has been removed. */
  public Map<String, Integer> lastIds = Map.of();

  public Node copy() {
    Node copy = new Node();
    copy.name = name;
    copy.key = key;
    copy.tags = tags;
    copy.enabled = enabled;
    copy.interpolated = interpolated;
    copy.transform = transform;
    copy.components = components;
    copy.lastIds = lastIds;
    return copy;
  }

  public Node withComponent(int position, @Nullable ComponentDefinition definition) {
    Node copy = copy();
    copy.components = components.clone();
    copy.components[position] = definition;
    return copy;
  }

  /** Describes a live object, without its components. */
  public static Node of(GameObject object) {
    Node node = new Node();
    node.name = object.name();
    node.key = object.key();
    node.tags = object.tags();
    node.enabled = object.isEnabled();
    Transform local = object.transform();
    node.interpolated = local.isInterpolated();
    node.transform = IDENTITY.clone();
    Pose.copy(local, new Quaternionf(), new Vector3f(), node.transform, 0);
    return node;
  }

  /**
   * Sets up a new object, which has its name already. Defaults are skipped, and so cost nothing.
   */
  public void applyToNew(GameObject object) {
    if (key != null) {
      object.setKey(key);
    }
    for (int i = 0; i < tags.size(); i++) {
      object.addTag(tags.get(i));
    }
    if (!enabled) {
      object.setEnabled(false);
    }
    if (!Arrays.equals(transform, IDENTITY)) {
      applyTransform(object.transform());
    }
    if (interpolated) {
      object.transform().setInterpolated(true);
    }
  }

  /** Overwrites what an object has, without its components. */
  public void applyTo(GameObject object) {
    object.setKey(key);
    object.setName(name);
    object.tags().stream().filter(tag -> !tags.contains(tag)).forEach(object::removeTag);
    tags.forEach(object::addTag);
    object.setEnabled(enabled);
    applyTransform(object.transform());
    object.transform().setInterpolated(interpolated);
  }

  private void applyTransform(Transform local) {
    float[] t = transform;
    local.setPosition(t[POSITION], t[POSITION + 1], t[POSITION + 2]);
    local.setRotation(
        new Quaternionf(t[ROTATION], t[ROTATION + 1], t[ROTATION + 2], t[ROTATION + 3]));
    local.setScale(t[SCALE], t[SCALE + 1], t[SCALE + 2]);
  }

  /** Returns the position of the component of a class that has an id, or -1. */
  public int positionOf(Class<?> type, int id) {
    for (int i = 0; i < components.length; i++) {
      ComponentDefinition definition = components[i];
      if (definition != null && definition.type.javaType() == type && definition.id == id) {
        return i;
      }
    }
    return -1;
  }

  /**
   * Like {@link #positionOf(Class, int)}, for a name in a file. If the object never had a first of
   * the class, the plain name {@code Gun} means its only one.
   */
  public int find(Class<?> type, int id) {
    int found = positionOf(type, id);
    if (found >= 0 || id != 1) {
      return found;
    }
    for (int i = 0; i < components.length; i++) {
      ComponentDefinition definition = components[i];
      if (definition != null && definition.type.javaType() == type) {
        if (found >= 0 || lastId(definition.type) > 0) {
          return -1;
        }
        found = i;
      }
    }
    return found;
  }

  /** Returns the last counted id that a component of a type has or had here, or 0. */
  public int lastId(ComponentType type) {
    int last = lastIds.getOrDefault(type.name(), 0);
    for (ComponentDefinition definition : components) {
      last =
          definition != null && definition.type.javaType() == type.javaType()
              ? ComponentIds.last(last, definition.id)
              : last;
    }
    return last;
  }

  /** Returns the position of the first component that a field could refer to, or -1. */
  int firstThatFits(PropertyType field) {
    for (int position = 0; position < components.length; position++) {
      ComponentDefinition definition = components[position];
      if (definition != null && field.javaType().isAssignableFrom(definition.type.javaType())) {
        return position;
      }
    }
    return -1;
  }

  /** Returns the names of the components of a class, to suggest in place of a wrong one. */
  public List<String> namesOf(Class<?> type) {
    List<String> names = new ArrayList<>();
    for (ComponentDefinition definition : components) {
      if (definition != null && definition.type.javaType() == type) {
        names.add(definition.name());
      }
    }
    return names;
  }
}
