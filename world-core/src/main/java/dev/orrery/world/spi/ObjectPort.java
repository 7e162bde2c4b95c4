package dev.orrery.world.spi;

import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import java.util.function.LongConsumer;

/** Works on objects by id, without making their instances. Injectable in the world's scope. */
public interface ObjectPort {
  void observe(ObjectObserver observer);

  void connect(ObjectData data);

  /** Creates an object. The caller has checked that it may. */
  long create();

  /** Creates an object for each element. The caller has checked that it may. */
  void create(long[] ids);

  void destroy(long id);

  /** Destroys the first {@code count} objects, the last of them first. */
  void destroy(long[] ids, int count);

  boolean isAlive(long id);

  /** Whether the object is alive and active. */
  boolean isActive(long id);

  /** Throws unless the object is alive. */
  void checkAlive(long id, String action);

  /** The instance of an object, which is made if necessary. Throws if the object is destroyed. */
  GameObject instance(long id);

  /** Names an object for a message. */
  String describe(long id);

  /** Gives every live object, by ascending index. */
  void forEach(LongConsumer action);

  /** Gives every live object that has the tag, by ascending index. */
  void forEachTagged(Tag tag, LongConsumer action);

  boolean hasTag(long id, Tag tag);

  void setTag(long id, Tag tag, boolean present);
}
