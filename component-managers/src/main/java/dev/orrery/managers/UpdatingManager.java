package dev.orrery.managers;

import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.UpdateFunction;
import org.jspecify.annotations.Nullable;

/** What the simple, selective and amortized managers share: one function that calls update. */
abstract class UpdatingManager<C extends Component & Updatable> extends ComponentManager<C> {
  private final UpdateType updateType;
  private @Nullable UpdateFunction function;

  UpdatingManager(Class<C> type, UpdateType updateType, StoragePolicy policy, ManagerKind kind) {
    super(type, policy, kind);
    this.updateType = updateType;
  }

  @Override
  final void prepareKind() {
    function = updateType.apply(schedule().add("update", this::updateKind));
  }

  abstract void updateKind(UpdateContext step);

  final UpdateFunction function() {
    if (function == null) {
      throw Entities.notConnected(this);
    }
    return function;
  }
}
