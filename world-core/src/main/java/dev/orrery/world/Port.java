package dev.orrery.world;

import dev.orrery.world.internal.Guard;
import dev.orrery.world.internal.ObjectTable;
import dev.orrery.world.spi.ComponentHost;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.ObjectObserver;
import dev.orrery.world.spi.WorldPort;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The world's side of {@link WorldPort}. */
final class Port implements WorldPort {
  private final World world;
  private final Guard guard;
  private final WorldObjects objects;
  private final ObjectTable table;

  Port(World world) {
    this.world = world;
    this.guard = world.guard;
    this.objects = world.objects;
    this.table = objects.table;
  }

  @Override
  public void register(ComponentHost<?> host) {
    world.modules.register(host);
  }

  @Override
  public void observe(ObjectObserver observer) {
    objects.observer = observer;
  }

  @Override
  public void checkChange(String action) {
    guard.checkChange(action);
  }

  @Override
  public void checkWrite(String action) {
    guard.checkWrite(action);
  }

  @Override
  public boolean isAsync() {
    return guard.isAsync();
  }

  @Override
  public boolean isStepping() {
    return world.state.stepping;
  }

  @Override
  public double activationTime() {
    return world.activation.time;
  }

  @Override
  public int workers() {
    return world.blueprint.pool().threads();
  }

  @Override
  public int worker() {
    return guard.isAsync() ? world.scheduler.async().worker("loop over components") : 0;
  }

  @Override
  public long functionRun() {
    return world.scheduler.functionRun;
  }

  @Override
  public void runSerially(Runnable action) {
    if (guard.isAsync()) {
      world.scheduler.defer(action);
    } else {
      action.run();
    }
  }

  @Override
  public long createObject() {
    return table.create();
  }

  @Override
  public void createObjects(long[] ids) {
    table.create(ids);
  }

  @Override
  public void destroyObject(long id) {
    objects.destroy(id);
  }

  @Override
  public void destroyObjects(long[] ids, int count) {
    objects.destroy(ids, count);
  }

  @Override
  public boolean isDestroying() {
    return objects.destructions > 0;
  }

  @Override
  public boolean isActive(long id) {
    return table.exists(id) && !table.has(Ids.index(id), ObjectTable.INACTIVE | ObjectTable.DYING);
  }

  @Override
  public void checkAlive(long id, String action) {
    if (!table.isAlive(id)) {
      throw WorldObjects.destroyed(action, describe(id));
    }
  }

  @Override
  public String describe(long id) {
    return objects.describe(id);
  }

  @Override
  public void forEachObject(LongConsumer action) {
    objects.forEachAlive(action);
  }

  @Override
  public void forEachTagged(Object tag, LongConsumer action) {
    objects.labels.forEachTagged((Tag) tag, table, action);
  }

  @Override
  public boolean hasTag(long id, Object tag) {
    return table.exists(id) && objects.labels.hasTag(Ids.index(id), (Tag) tag);
  }

  @Override
  public void setTag(long id, Object tag, boolean present) {
    if (table.exists(id)) {
      objects.setTag(Ids.index(id), (Tag) tag, present);
    }
  }

  @Override
  public @Nullable Object firstComponent(long id) {
    GameObject object = table.exists(id) ? objects.existing(Ids.index(id)) : null;
    return object == null ? null : object.firstComponent();
  }

  @Override
  public @Nullable Object nextComponent(Object component) {
    return ((Component) component).nextOnOwner();
  }

  @Override
  public boolean isRunning(Object component) {
    return ((Component) component).hasFlag(Component.RUNNING);
  }

  @Override
  public int slotOf(Object stored) {
    Component component = (Component) stored;
    return component.isStored() && component.world() == world
        ? component.storageSlot()
        : Component.NO_SLOT;
  }

  @Override
  public void setSlot(Object component, int slot) {
    objects.chain.moved((Component) component, slot);
  }

  @Override
  public void requestSettle(ComponentHost<?> host) {
    world.scheduler.requestSettle(host);
  }

  @Override
  public int mark() {
    return world.faults.mark();
  }

  @Override
  public void report(String where, long id, @Nullable Object component, Throwable cause) {
    world.faults.report(where, id, (Component) component, cause);
  }

  @Override
  public void throwSince(int mark) {
    world.faults.throwSince(mark);
  }

  @Override
  public void updateFailed(Object failed, Throwable cause) {
    Component component = (Component) failed;
    if (guard.isAsync()) {
      world.scheduler.async().failed(component, cause);
    } else {
      world.faults.fail("", component.owner().id(), component, cause);
    }
  }

  @Override
  public void blame(long id) {
    Scheduler scheduler = world.scheduler;
    (guard.isAsync() ? scheduler.async().context("run a query") : scheduler.context).blamed = id;
  }
}
