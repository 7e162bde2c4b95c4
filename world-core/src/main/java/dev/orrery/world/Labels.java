package dev.orrery.world;

import dev.orrery.world.internal.ObjectTable;
import dev.orrery.world.internal.SparseBits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** A world's tags and keys. */
final class Labels {
  private final Map<Tag, SparseBits> byTag = new HashMap<>();

  // The same entries, sorted by name and walked without an iterator.
  final List<Map.Entry<Tag, SparseBits>> tags = new ArrayList<>();
  final Map<String, GameObject> byKey = new HashMap<>();

  boolean hasTag(int index, Tag tag) {
    SparseBits members = byTag.get(tag);
    return members != null && members.get(index);
  }

  void setTag(int index, Tag tag, boolean present) {
    SparseBits members = byTag.get(tag);
    if (present) {
      if (members == null) {
        members = new SparseBits();
        byTag.put(tag, members);
        tags.add(Map.entry(tag, members));
        tags.sort(Comparator.comparing(entry -> entry.getKey().name()));
      }
      members.set(index);
    } else if (members != null) {
      members.clear(index);
    }
  }

  void clearTags(int index) {
    for (int i = 0; i < tags.size(); i++) {
      tags.get(i).getValue().clear(index);
    }
  }

  List<Tag> tagsOf(int index) {
    return tags.stream().filter(e -> e.getValue().get(index)).map(Map.Entry::getKey).toList();
  }

  void forEachTagged(Tag tag, ObjectTable table, LongConsumer action) {
    SparseBits members = byTag.get(tag);
    if (members != null) {
      for (int index = members.next(0); index >= 0; index = members.next(index + 1)) {
        if (!table.has(index, ObjectTable.DYING)) {
          action.accept(table.idAt(index));
        }
      }
    }
  }

  void setKey(GameObject object, @Nullable String key) {
    GameObject holder = key == null ? null : byKey.get(key);
    // In a restore, a callback may make again what is already back; that copy is discarded.
    if (holder != null && holder != object && holder.isAlive() && !object.world().isRestoring()) {
      throw new IllegalArgumentException(
          ("Cannot give object %s the key \"%s\": object %s has it, and a key is unique in its"
                  + " world. Choose another, or use a name or tag, which may repeat.")
              .formatted(object, key, holder));
    }
    releaseKey(object);
    object.key = key;
    if (key != null) {
      byKey.put(key, object);
    }
  }

  void releaseKey(GameObject object) {
    if (object.key != null) {
      byKey.remove(object.key, object);
    }
  }
}
