package dev.orrery.scene.internal.building;

import static dev.orrery.scene.internal.template.Template.NONE;

import dev.orrery.scene.internal.template.ComponentDefinition;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Copier;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Makes the objects of one template in a world: all of them, or none. */
public final class Builder {
  private record KeyedField(int node, int position, int property) {}

  private final SceneContext context;
  private final Template template;
  private final List<@Nullable Node> nodes;
  private final ReferenceResolver.LiveObjects live;
  private final List<GameObject> roots;
  private final Queue<KeyedField> keyedFields = new ArrayDeque<>(0);

  // What is being built, for the message if it fails.
  private int current = NONE;
  private @Nullable ComponentDefinition currentComponent;

  /** Creates a builder for the template's nodes, or for a copy of them with parameters set. */
  public Builder(SceneContext context, Template template, List<@Nullable Node> nodes) {
    this.context = context;
    this.template = template;
    this.nodes = nodes;
    this.live = new ReferenceResolver.LiveObjects(nodes.size());
    this.roots = new ArrayList<>(template.rootCount);
  }

  /** Builds the objects as a scene's own, or as one instance of the template. */
  public List<GameObject> build(@Nullable GameObject parent, boolean asInstance) {
    context.checkParent(parent);
    if (template.hasKeys) {
      checkKeys();
    }
    try {
      for (int index : template.order) {
        createObject(index, parent);
      }
      for (int index : template.order) {
        addComponents(index);
      }
      for (int index : template.order) {
        setFields(index, asInstance);
      }
      while (hasKeyedFields()) {
        setNextKeyedField();
      }
      // Last, since hooks run at once and should find everything else in place.
      for (int index : template.order) {
        addData(index);
      }
      for (int index : template.order) {
        addRequired(index);
      }
    } catch (RuntimeException e) {
      undo(e);
      throw failure(e);
    } catch (Error e) {
      undo(e);
      throw e;
    }
    return roots;
  }

  List<GameObject> roots() {
    return roots;
  }

  public GameObject object(int index) {
    return Objects.requireNonNull(live.objects[index]);
  }

  private Node node(int index) {
    current = index;
    return Objects.requireNonNull(nodes.get(index));
  }

  private void checkKeys() {
    Problems problems = new Problems(template.file);
    for (int index : template.order) {
      String key = node(index).key;
      GameObject holder = key == null ? null : context.world.findByKey(key);
      if (holder != null) {
        problems.inObject(() -> template.label(index));
        problems.error(
            template.position(index),
            "Object %s in the world has the key \"%s\" already, and a key is unique. Remove that object first, or use a tag."
                .formatted(holder, key));
      }
    }
    problems.throwIfErrors();
  }

  /** Makes an object without its components. Its parent in the file must have been made. */
  GameObject createObject(int index, @Nullable GameObject parent) {
    Node node = node(index);
    int above = template.parents.getInt(index);
    GameObject holder = above == NONE ? parent : object(above);
    GameObject object =
        holder == null ? context.world.createObject(node.name) : holder.createChild(node.name);
    live.objects[index] = object;
    if (above == NONE) {
      roots.add(object);
    }
    node.applyToNew(object);
    return object;
  }

  /** Returns whether an object has been made, and not destroyed since. */
  boolean isAlive(int index) {
    GameObject object = live.objects[index];
    return object != null && object.isAlive();
  }

  /** Adds the class components of a node, with their initial values. */
  void addComponents(int index) {
    @Nullable ComponentDefinition[] definitions = node(index).components;
    @Nullable Component[] components = null;
    for (int position = 0; position < definitions.length; position++) {
      ComponentDefinition definition = definitions[position];
      currentComponent = definition;
      if (definition != null && !definition.type.isData()) {
        components = components == null ? new Component[definitions.length] : components;
        components[position] = context.addComponent(object(index), definition);
      }
    }
    live.components[index] = components;
    currentComponent = null;
  }

  /** Sets the fields of a node's class components. Every component of the file must exist. */
  void setFields(int index, boolean asInstance) {
    @Nullable ComponentDefinition[] definitions = node(index).components;
    for (int position = 0; position < definitions.length; position++) {
      ComponentDefinition definition = definitions[position];
      currentComponent = definition;
      if (definition == null || definition.type.isData()) {
        continue;
      }
      PropertyType type = definition.type.fields();
      Component component = component(index, position);
      List<Property> properties = type.properties();
      for (int i = 0; i < definition.slots.length; i++) {
        Property property = properties.get(i);
        if (definition.slots[i] != ComponentDefinition.ABSENT
            && isKeyedByReferences(property.type())) {
          keyedFields.add(new KeyedField(index, position, i));
        } else if (definition.slots[i] != ComponentDefinition.ABSENT) {
          context.spares.set(type, property, component, value(definition, i, index));
        }
      }
    }
    currentComponent = null;
    TemplateOrigins.remember(context, template, live, index, asInstance);
  }

  public static boolean isKeyedByReferences(PropertyType type) {
    return type.holdsReferences()
        && Values.isCollection(type)
        && !List.class.isAssignableFrom(type.javaType());
  }

  boolean hasKeyedFields() {
    return !keyedFields.isEmpty();
  }

  /**
   * A comparator or a {@code hashCode} may read other components' fields, so these are set last.
   */
  void setNextKeyedField() {
    KeyedField field = keyedFields.remove();
    ComponentDefinition definition =
        Objects.requireNonNull(node(field.node()).components[field.position()]);
    currentComponent = definition;
    PropertyType type = definition.type.fields();
    context.spares.set(
        type,
        type.properties().get(field.property()),
        component(field.node(), field.position()),
        value(definition, field.property(), field.node()));
    currentComponent = null;
  }

  private Component component(int index, int position) {
    return Objects.requireNonNull(Objects.requireNonNull(live.components[index])[position]);
  }

  private @Nullable Object value(ComponentDefinition definition, int property, int index) {
    PropertyType type = definition.type.fields().partType(property);
    return definition.slots[property] instanceof ComponentDefinition.Deferred deferred
        ? context.resolver.decode(type, deferred, index, live)
        : Copier.SAME_REFERENCES.copy(type, definition.slots[property]);
  }

  void addData(int index) {
    for (ComponentDefinition definition : node(index).components) {
      // A hook may have destroyed the object.
      if (definition != null && definition.type.isData() && isAlive(index)) {
        currentComponent = definition;
        PropertyType type = definition.type.fields();
        @Nullable Object[] values = new Object[definition.slots.length];
        for (int i = 0; i < values.length; i++) {
          values[i] =
              definition.slots[i] == ComponentDefinition.ABSENT
                  ? type.partType(i).defaultValue()
                  : value(definition, i, index);
        }
        context.data.put(object(index), (Record) type.assemble(values, null));
      }
    }
    currentComponent = null;
  }

  /** Adds what the components of a node require, and the file does not list. */
  void addRequired(int index) {
    @Nullable Component[] listed = live.components[index];
    if (listed == null) {
      return;
    }
    current = index;
    int count = 0;
    boolean requires = false;
    for (Component component : listed) {
      if (component != null) {
        count++;
        requires |= context.required.addMissing(component);
      }
    }
    if (requires && isAlive(index)) {
      context.noteDefaults(object(index), count);
    }
  }

  void undo(Throwable cause) {
    for (GameObject root : roots) {
      try {
        root.destroy();
      } catch (RuntimeException alsoFailed) {
        cause.addSuppressed(alsoFailed);
      }
    }
  }

  RuntimeException failure(RuntimeException cause) {
    if (roots.isEmpty()) {
      // The world refused the very first change: that is the caller's mistake, not the file's.
      return cause;
    }
    Problems problems = new Problems(template.file);
    problems.inObject(() -> template.label(current));
    if (currentComponent != null) {
      problems.enter(currentComponent.type.name());
    }
    return problems.fatal(
        template.position(current),
        "The object cannot be built, so nothing was loaded: " + cause,
        cause);
  }
}
