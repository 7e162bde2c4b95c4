package dev.orrery.world.internal.components;

import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.WorldChange;
import dev.orrery.world.internal.base.Changes;
import dev.orrery.world.internal.objects.DataBridge;
import dev.orrery.world.internal.objects.ObjectStore;
import dev.orrery.world.internal.objects.ObjectTable;
import dev.orrery.world.internal.objects.Tags;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.ObjectData;
import dev.orrery.world.spi.ObjectObserver;
import dev.orrery.world.spi.ObjectPort;
import java.util.function.LongConsumer;

/** Implements {@link ObjectPort}. */
public final class ObjectOperations implements ObjectPort {
  private final ObjectTable table;
  private final ObjectStore objects;
  private final Tags tags;
  private final Enabling enabling;
  private final Destruction destruction;
  private final DataBridge data;
  private final Changes changes;

  public ObjectOperations(
      ObjectTable table,
      ObjectStore objects,
      Tags tags,
      Enabling enabling,
      Destruction destruction,
      DataBridge data,
      Changes changes) {
    this.data = data;
    this.changes = changes;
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
    changes.observe(observer);
  }

  @Override
  public void connect(ObjectData managers) {
    data.connect(managers);
  }

  @Override
  public long create() {
    long id = table.create();
    if (changes.isWatched()) {
      changes.note(WorldChange.Kind.CREATED, id, "");
    }
    return id;
  }

  @Override
  public void create(long[] ids) {
    table.create(ids);
    for (int i = 0; changes.isWatched() && i < ids.length; i++) {
      changes.note(WorldChange.Kind.CREATED, ids[i], "");
    }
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
    if (table.exists(id) && objects.setTag(Ids.index(id), tag, present) && changes.isWatched()) {
      changes.note(present ? WorldChange.Kind.TAGGED : WorldChange.Kind.UNTAGGED, id, tag.name());
    }
  }
}
