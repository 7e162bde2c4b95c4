package dev.orrery.managers;

import dev.orrery.world.Component;

/** Stores components that act only in callbacks and message handlers. */
final class NoUpdateManager<C extends Component> extends ComponentManager<C> {
  NoUpdateManager(Class<C> type, StoragePolicy policy) {
    super(type, policy, ManagerKind.NO_UPDATE);
  }
}
