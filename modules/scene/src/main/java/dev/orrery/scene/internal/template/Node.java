package dev.orrery.scene.internal.template;

import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.scene.spi.state.ComponentType;
import dev.orrery.scene.spi.state.Types;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import java.util.Arrays;
import java.util.List;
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
  private static final Part[] NO_PARTS = {};

  public String name = "";
  public @Nullable String key;
  public List<Tag> tags = List.of();
  public boolean enabled = true;
  public boolean interpolated;
  public float[] transform = IDENTITY;

  /** A removed component leaves a null, so that positions hold in every file that embeds this. */
  public @Nullable Part[] parts = NO_PARTS;

  public Node copy() {
    Node copy = new Node();
    copy.name = name;
    copy.key = key;
    copy.tags = tags;
    copy.enabled = enabled;
    copy.interpolated = interpolated;
    copy.transform = transform;
    copy.parts = parts;
    return copy;
  }

  public Node withPart(int position, @Nullable Part part) {
    Node copy = copy();
    copy.parts = parts.clone();
    copy.parts[position] = part;
    return copy;
  }

  /** Describes a live object, less its components. */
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

  /** Overwrites what an object has, less its components. */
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

  /** Returns the position of the n-th component, from 1, of a class; or -1. */
  public int positionOf(Class<?> type, int ordinal) {
    int left = ordinal;
    for (int i = 0; i < parts.length; i++) {
      Part part = parts[i];
      if (part != null && part.type.javaType() == type && --left == 0) {
        return i;
      }
    }
    return -1;
  }

  /**
   * Returns the position of the component that an address means for a field, or -1. An address of
   * just an object means its first component that fits.
   */
  public int positionOf(Types types, Address address, PropertyType field) {
    if (!address.component.isEmpty()) {
      Class<?> named = types.components.find(Address.typeOf(address.component));
      return named != null && field.javaType().isAssignableFrom(named)
          ? positionOf(named, Address.ordinalOf(address.component))
          : -1;
    }
    for (int position = 0; position < parts.length; position++) {
      Part part = parts[position];
      if (part != null && field.javaType().isAssignableFrom(part.type.javaType())) {
        return position;
      }
    }
    return -1;
  }

  /** Returns how files name the component at a position: {@code Gun}, {@code Gun#2}. */
  public String nameAt(int position, ComponentType type) {
    int ordinal = 0;
    for (int i = 0; i <= position; i++) {
      Part part = parts[i];
      ordinal += part != null && part.type.equals(type) ? 1 : 0;
    }
    return Address.componentName(type.name(), ordinal);
  }
}
