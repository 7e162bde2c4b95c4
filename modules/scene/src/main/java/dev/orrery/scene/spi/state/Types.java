package dev.orrery.scene.spi.state;

import com.google.common.base.Suppliers;
import com.google.inject.Inject;
import com.google.inject.Singleton;
import dev.orrery.scene.internal.conversion.Conversions;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.value.Comparators;
import dev.orrery.world.WorldFactory;
import dev.orrery.world.spi.DestroyOrder;
import dev.orrery.world.spi.UserClass;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The types whose values make up the worlds of one injector, and their names in files. A file can
 * name no other class.
 */
@Singleton
public final class Types {
  public final PropertyModel model;
  public final Comparators comparators;
  public final List<Class<?>> componentTypes;
  public final TypeNames components;
  public final List<Class<?>> resourceTypes;
  public final List<Class<?>> channels;

  /** The registered messages, and then the {@link #channels}. */
  public final List<Class<?>> messageTypes;

  private final Map<Class<?>, ComponentType> described = new ConcurrentHashMap<>();

  // Made when first needed, since scenes do not need these names to be distinct.
  private final Supplier<TypeNames> resources;
  private final Supplier<TypeNames> messages;

  @Inject
  Types(WorldFactory worlds, PropertyModel model, Conversions conversions) {
    this.model = model;
    this.comparators = new Comparators(conversions.comparators());
    this.componentTypes = worlds.componentTypes();
    this.components = new TypeNames(componentTypes, conversions::formerNames);
    this.resourceTypes = worlds.resourceTypes();
    this.channels = worlds.eventTypes();
    this.messageTypes =
        Stream.of(worlds.messageTypes(), channels, List.<Class<?>>of(DestroyOrder.class))
            .flatMap(List::stream)
            .toList();
    this.resources = Suppliers.memoize(() -> new TypeNames(worlds.resourceTypes()));
    this.messages = Suppliers.memoize(() -> new TypeNames(messageTypes, conversions::formerNames));
  }

  public TypeNames resources() {
    return resources.get();
  }

  /** Returns the names of messages and events. */
  public TypeNames messages() {
    return messages.get();
  }

  /** Throws {@code SceneException} if the component type has a field that cannot be saved. */
  public ComponentType of(Class<?> component) {
    ComponentType known = described.get(component);
    return known != null
        ? known
        : described.computeIfAbsent(
            component, t -> new ComponentType(nameOf(t), model.typeOf(t), t.isRecord()));
  }

  public String nameOf(Class<?> component) {
    String name = components.nameOf(component);
    if (name == null) {
      throw new IllegalArgumentException(
          component.getName()
              + " is not a component type here. Bind a manager for it with ComponentBinder.");
    }
    return name;
  }

  /** Describes a data component, whose properties are its columns. */
  public PropertyType data(Class<?> record) {
    PropertyType type = model.typeOf(record);
    if (type.kind() != PropertyType.Kind.RECORD) {
      throw new IllegalStateException(
          record.getName()
              + " has a codec, but a data component is captured field by field. Give the codec to the types of its fields instead.");
    }
    return type;
  }

  /** Describes a message, an event or a resource by its own class. */
  public PropertyType ofInstance(Object instance) {
    return model.typeOf(classOf(instance));
  }

  /**
   * Returns the registered class or sealed type under which a message or event is saved, if any.
   */
  public @Nullable Class<?> registered(Object message) {
    Class<?> own = classOf(message);
    if (messages().nameOf(own) != null) {
      return own;
    }
    return messageTypes.stream()
        .filter(
            type ->
                type.isSealed()
                    && Modifier.isAbstract(type.getModifiers())
                    && type.isInstance(message))
        .findFirst()
        .orElse(null);
  }

  /** Returns the error for a message for which {@link #registered} gives null. */
  public static String notRegistered(Object message) {
    return "A %s is waiting, and only a registered message or event can be saved. In a Guice module, call WorldBinder.on(binder()).message(%s.class)."
        .formatted(message.getClass().getName(), message.getClass().getSimpleName());
  }

  private static Class<?> classOf(Object instance) {
    return instance instanceof Enum<?> constant
        ? constant.getDeclaringClass()
        : UserClass.of(instance);
  }
}
