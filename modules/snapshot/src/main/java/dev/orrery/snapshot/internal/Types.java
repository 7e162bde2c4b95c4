package dev.orrery.snapshot.internal;

import com.google.inject.Inject;
import com.google.inject.Singleton;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyModel;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.state.TypeNames;
import dev.orrery.world.WorldFactory;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The types whose values make up the worlds of one injector, and the names that files give them.
 */
@Singleton
public final class Types {
  public final PropertyModel model;
  public final TypeNames components;
  public final TypeNames resources;

  /** Messages and events. */
  public final TypeNames messages;

  public final List<Class<?>> channels;
  private final List<Class<?>> registeredMessages;
  private final Map<Class<?>, FieldCopier> copiers = new ConcurrentHashMap<>();

  @Inject
  Types(WorldFactory worlds, PropertyModel model) {
    this.model = model;
    this.components = new TypeNames(worlds.componentTypes());
    this.resources = new TypeNames(worlds.resourceTypes());
    this.channels = worlds.eventTypes();
    this.registeredMessages =
        Stream.concat(worlds.messageTypes().stream(), channels.stream()).toList();
    this.messages = new TypeNames(registeredMessages);
  }

  public FieldCopier copier(Class<?> type) {
    FieldCopier known = copiers.get(type);
    return known != null
        ? known
        : copiers.computeIfAbsent(type, t -> new FieldCopier(model.typeOf(t)));
  }

  public String nameOf(Class<?> component) {
    return Objects.requireNonNullElse(components.nameOf(component), component.getName());
  }

  /** Describes a data component, whose properties are its columns. */
  public PropertyType data(Class<?> record) {
    PropertyType type = model.typeOf(record);
    if (type.kind() != PropertyType.Kind.RECORD) {
      throw new IllegalStateException(
          record.getName()
              + " has a codec, but a data component is captured field by field. Give the codec to"
              + " the types of its fields instead.");
    }
    return type;
  }

  /** Describes a message or event by its own class. */
  public PropertyType message(Object message) {
    return model.typeOf(classOf(message));
  }

  /** The registered class or sealed interface under which a message or event is saved, if any. */
  public @Nullable Class<?> registered(Object message) {
    Class<?> own = classOf(message);
    if (messages.nameOf(own) != null) {
      return own;
    }
    return registeredMessages.stream()
        .filter(type -> type.isInterface() && type.isSealed() && type.isInstance(message))
        .findFirst()
        .orElse(null);
  }

  /** Whether a message is a value that can be copied, or else is one that need never be. */
  public static boolean isValue(PropertyType message) {
    return message.kind() != PropertyType.Kind.CLASS
        || message.properties().stream().allMatch(Types::isConstant);
  }

  private static boolean isConstant(Property property) {
    return Modifier.isFinal(property.field().getModifiers())
        && property.type().isImmutable()
        && !property.type().holdsReferences();
  }

  private static Class<?> classOf(Object message) {
    return message instanceof Enum<?> constant ? constant.getDeclaringClass() : message.getClass();
  }
}
