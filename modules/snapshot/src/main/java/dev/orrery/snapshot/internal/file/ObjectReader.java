package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.snapshot.internal.MemoryBudget;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.spi.Ids;
import dev.orrery.world.spi.state.ObjectsImage;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads the objects that have more than an id and data, with their names, keys and tags. */
final class ObjectReader {
  /** Reads a part of one object. */
  interface Part {
    void read(long id, Item item);
  }

  private static final Keys OBJECT =
      Keys.of(
          "an object",
          "id",
          "name",
          "key",
          "enabled",
          "tags",
          "node",
          "position",
          "rotation",
          "scale",
          "interpolated",
          "children",
          "components");

  private record Labels(String name, @Nullable String key) {}

  private final LoadContext context;
  private final ObjectsImage objects;
  private final TreeMap<Integer, Item> items = new TreeMap<>();
  private final Map<Long, Labels> labels = new HashMap<>();
  private final Set<String> keys = new HashSet<>();

  // By tag, the words of bits that a TagsImage holds.
  private final Map<String, Map<Integer, Long>> tags = new HashMap<>();

  ObjectReader(LoadContext context) {
    this.context = context;
    this.objects = context.image.world.objects;
  }

  void read(List<Value> list) {
    context.each(list, this::add);
    // The world has arrays that reach up to the highest object which has more than an id and data.
    context.budget.spend(
        items.isEmpty() ? 0 : (long) MemoryBudget.BYTES_PER_OBJECT * items.lastKey());
    forEach(this::readLabels);
    tags.forEach(
        (name, words) -> words.forEach((word, bits) -> objects.tags.add(name, word, bits)));
  }

  private void add(Value value) {
    Item item = OBJECT.read(value, context.problems);
    long id = context.references.usedId(item.get("id"));
    if (items.putIfAbsent(Ids.index(id), item) != null) {
      throw new Item.Wrong(
          item.get("id"), "Object " + Ids.format(id) + " is listed twice. Keep one.");
    }
  }

  /** Gives each object by ascending index, and names it in the problems of that call. */
  void forEach(Part part) {
    items.forEach(
        (index, item) -> {
          long id = objects.idAt(index);
          context.problems.inObject(() -> label(id));
          context.attempt(item.whole, whole -> part.read(id, item));
        });
    context.problems.inObject(() -> "");
  }

  String label(long id) {
    Labels known = labels.get(id);
    return Ids.format(id) + (known == null || known.name.isEmpty() ? "" : " \"" + known.name + '"');
  }

  private void readLabels(long id, Item item) {
    int index = Ids.index(id);
    objects.set(index, ObjectsImage.HAS_INSTANCE_NODE_OR_TAG);
    if (!item.flag("enabled", true)) {
      objects.set(index, ObjectsImage.DISABLED | ObjectsImage.INACTIVE);
    }
    String name = item.find("name") == null ? "" : item.text("name");
    String key = item.find("key") == null ? null : item.text("key");
    if (key != null && !keys.add(key)) {
      throw new Item.Wrong(
          item.get("key"),
          "Another object has this key, and a key is unique in its world. Change one.");
    }
    if (key != null || !name.isEmpty()) {
      labels.put(id, new Labels(name, key));
      context.references.object(id);
    }
    context.each(
        item.list("tags"),
        tag ->
            tags.computeIfAbsent(new Tag(tag.asText()).name(), unused -> new HashMap<>())
                .merge(index >>> 6, 1L << index, (a, b) -> a | b));
  }

  /** Called last, when every object that something refers to has its stand-in. */
  void addInstances() {
    for (GameObject object : context.references.objects()) {
      Labels known = labels.get(object.id());
      objects.set(Ids.index(object.id()), ObjectsImage.HAS_INSTANCE_NODE_OR_TAG);
      objects.put(
          Ids.index(object.id()),
          object,
          known == null ? "" : known.name,
          known == null ? null : known.key);
    }
  }
}
