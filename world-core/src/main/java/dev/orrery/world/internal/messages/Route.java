package dev.orrery.world.internal.messages;

import dev.orrery.world.Component;
import dev.orrery.world.internal.components.ComponentBits;
import dev.orrery.world.internal.components.ComponentClass;
import dev.orrery.world.internal.components.ComponentLookup;
import dev.orrery.world.internal.components.ComponentLookups;
import dev.orrery.world.internal.components.ComponentStore;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who handles the messages of one class in one world. */
final class Route {
  private static final ComponentClass.Handler[] NO_HANDLERS = {};

  final Class<?> messageType;

  // By store number.
  private final ComponentClass.Handler[][] handlers;

  /** The handler, if one component class has one and no other class has any. */
  private final ComponentClass.@Nullable Handler onlyHandler;

  private final ComponentLookups lookups;
  private @Nullable ComponentLookup receivers;

  Route(Class<?> messageType, List<ComponentStore<?>> stores, ComponentLookups lookups) {
    this.messageType = messageType;
    this.lookups = lookups;
    this.handlers =
        stores.stream()
            .map(store -> store.reflection.handlersOf(messageType).toArray(NO_HANDLERS))
            .toArray(ComponentClass.Handler[][]::new);
    List<ComponentClass.Handler> all = Stream.of(handlers).flatMap(Stream::of).toList();
    this.onlyHandler = all.size() == 1 ? all.get(0) : null;
  }

  /** A stored component's handler, if it has exactly one. It must have at least one. */
  ComponentClass.@Nullable Handler onlyHandlerOf(Component component) {
    if (onlyHandler != null) {
      return onlyHandler;
    }
    ComponentClass.Handler[] own = handlersOf(component);
    return own.length == 1 ? own[0] : null;
  }

  /** The handlers of a stored component. */
  ComponentClass.Handler[] handlersOf(Component component) {
    return handlers[ComponentBits.block(component).store.number];
  }

  /** Made on first use, since a message that is only posted to components needs none. */
  ComponentLookup receivers() {
    if (receivers == null) {
      receivers = lookups.matching(store -> handlers[store.number].length > 0);
    }
    return receivers;
  }
}
