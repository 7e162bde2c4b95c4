package dev.orrery.world.internal.components;

import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.internal.objects.Tags;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.ObjectObserver;
import dev.orrery.world.spi.ObjectPort;
import java.util.function.LongConsumer;

/** The world's side of {@link ObjectPort}. */
public final class ObjectOperations implements ObjectPort {
  private final ObjectTable table;
  private final ObjectStore objects;
  private final Tags tags;
  private final Enabling enabling;
  private final Destruction destruction;

  public ObjectOperations(
      ObjectTable table,
      ObjectStore objects,
      Tags tags,
      Enabling enabling,
      Destruction destruction) {
    this.table = table;
    this.objects = objects;
    this.tags = tags;
    this.enabling = enabling;
    this.destruction = destruction;
  }

  @Override
  public void observe(ObjectObserver observer) {
    enabling.observe(observer);
    destruction.observe(observer);
  }

  @Override
  public long create() {
    return table.create();
  }

  @Override
  public void create(long[] ids) {
    table.create(ids);
  }

  @Override
  public void destroy(long id) {
    destruction.destroy(id);
  }

  @Override
  public void destroy(long[] ids, int count) {
    destruction.destroy(ids, count);
  }

  @Override
  public boolean isDestroying() {
    return destruction.isUnderWay();
  }

  @Override
  public boolean isAlive(long id) {
    return table.isAlive(id);
  }

  @Override
  public boolean isActive(long id) {
    return table.isActive(id);
  }

  @Override
  public void checkAlive(long id, String action) {
    if (!table.isAlive(id)) {
      throw ObjectStore.destroyed(action, describe(id));
    }
  }

  @Override
  public GameObject instance(long id) {
    if (!table.exists(id)) {
      throw ObjectStore.destroyed("change an object", describe(id));
    }
    return objects.instance(Ids.index(id));
  }

  @Override
  public String describe(long id) {
    return objects.describe(id);
  }

  @Override
  public void forEach(LongConsumer action) {
    objects.forEachAlive(action);
  }

  @Override
  public void forEachTagged(Tag tag, LongConsumer action) {
    objects.forEachTagged(tag, action);
  }

  @Override
  public boolean hasTag(long id, Tag tag) {
    return table.exists(id) && tags.has(Ids.index(id), tag);
  }

  @Override
  public void setTag(long id, Tag tag, boolean present) {
    if (table.exists(id)) {
      objects.setTag(Ids.index(id), tag, present);
    }
  }
}
