package dev.orrery.tiled.internal.fields;

import dev.orrery.managers.DataManager;
import dev.orrery.managers.Entities;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.tiled.internal.model.CustomProperty;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.SavedAs;
import dev.orrery.world.spi.UserClass;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the field that a property names in an instance of a prefab, and sets it. */
public final class FieldWriter {
  /** A field of a class component or of a data component. */
  private record Target(GameObject object, Object component, Property field) {}

  private final PropertyModel model;
  private final ValueConverter converter;
  private final Class<? extends Component> excluded;

  /** Takes a class of component whose fields are never written. */
  public FieldWriter(
      PropertyModel model, ValueConverter converter, Class<? extends Component> excluded) {
    this.model = model;
    this.converter = converter;
    this.excluded = excluded;
  }

  /**
   * Sets the field, or for a class that is named as a component the fields, of a property.
   *
   * @return false if the instance has nothing of that name
   * @throws SceneException if the value does not fit, or the name is not clear
   */
  public boolean write(GameObject root, CustomProperty property) {
    if (write(root, property.name(), property)) {
      return true;
    }
    String prefix = property.name() + ".";
    if (!property.type().equals("class")
        || names(root).stream().noneMatch(name -> name.startsWith(prefix))) {
      return false;
    }
    for (CustomProperty member : property.members().values()) {
      if (!write(root, prefix + member.name(), member)) {
        throw member
            .position()
            .error("%s has no field \"%s\".".formatted(property.name(), member.name()));
      }
    }
    return true;
  }

  /** Returns every name that a property may have, for a suggestion. */
  public Set<String> names(GameObject root) {
    return targets(root.subtree()).stream()
        .flatMap(target -> Stream.of(target.field.name(), fullName(target)))
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private boolean write(GameObject root, String name, CustomProperty property) {
    List<Target> found = find(List.of(root), name);
    if (found.isEmpty()) {
      found = find(root.subtree(), name);
    }
    if (found.size() > 1) {
      throw property
          .position()
          .error(
              "The property \"%s\" could be for %s. Put the component's name in front, or give the prefab a parameter."
                  .formatted(
                      name,
                      found.stream()
                          .map(FieldWriter::fullName)
                          .collect(Collectors.joining(" or "))));
    }
    for (Target target : found) {
      Object old = target.field.get(target.component);
      Object value = converter.convert(property, target.field.type(), old);
      if (target.component instanceof Component component) {
        target.field.set(component, value);
        component.markChanged();
      } else {
        try {
          target.object.setData((Record) target.field.set(target.component, value));
        } catch (IllegalArgumentException refused) {
          throw property.position().error(String.valueOf(refused.getMessage()), refused);
        }
      }
    }
    return !found.isEmpty();
  }

  private List<Target> find(List<GameObject> objects, String name) {
    String field = name.substring(name.lastIndexOf('.') + 1);
    String component = name.substring(0, name.length() - field.length());
    return targets(objects).stream()
        .filter(
            target ->
                target.field.name().equals(field) || target.field.formerNames().contains(field))
        .filter(target -> component.isEmpty() || fullName(target).startsWith(component))
        .toList();
  }

  private List<Target> targets(List<GameObject> objects) {
    List<Target> targets = new ArrayList<>();
    for (GameObject object : objects) {
      List<Object> components = new ArrayList<>(object.components());
      for (DataManager<?> manager : object.world().module(Entities.class).dataManagers()) {
        Optional.ofNullable(manager.get(object.id())).ifPresent(components::add);
      }
      for (Object component : components) {
        if (!excluded.isInstance(component)) {
          for (Property field : model.typeOf(component.getClass()).properties()) {
            targets.add(new Target(object, component, field));
          }
        }
      }
    }
    return targets;
  }

  private static String fullName(Target target) {
    Class<?> type = UserClass.behind(target.component.getClass());
    SavedAs savedAs = type.getAnnotation(SavedAs.class);
    return (savedAs == null ? type.getSimpleName() : savedAs.value()) + "." + target.field.name();
  }
}
