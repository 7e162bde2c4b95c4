package dev.orrery.scene.internal;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Format;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A scene or prefab file, checked and ready to build: a flat list of nodes in which every prefab
 * instance is a run of its prefab's nodes. Once read it never changes, and worlds share it.
 */
public final class Template {
  static final Format FORMAT = new Format("orrery-scene", 2, false);

  /**
   * What a scene is written as unless it has a tagged collection, so that older releases read it.
   */
  static final Format FIRST_FORMAT = new Format(FORMAT.name(), 1, false);

  static final int NONE = -1;

  /** A run of nodes, from {@code base} on, that came from a prefab. */
  record Instance(Template prefab, int base) {
    int root() {
      return base + prefab.root();
    }
  }

  /** A field that a parameter sets. */
  record Target(int node, int position, int property, PropertyType type) {}

  final String file;

  /** Null where an override removed the object. */
  final List<@Nullable Node> nodes = new ArrayList<>();

  final IntArrayList parents = new IntArrayList();

  /** Each node's place among its siblings; while reading, only a key to sort them by. */
  final IntArrayList ranks = new IntArrayList();

  /** The id of each of the file's own objects, and 0 for those inside an instance. */
  final LongArrayList ids = new LongArrayList();

  /** Where each node's entry starts in the file. */
  final IntArrayList lines = new IntArrayList();

  final IntArrayList columns = new IntArrayList();
  final List<@Nullable Instance> instances = new ArrayList<>();
  final Long2IntMap indexOfId = new Long2IntOpenHashMap();
  final Int2ObjectMap<Kept> kept = new Int2ObjectOpenHashMap<>();
  final Map<String, List<Target>> parameters = new LinkedHashMap<>();

  /** The paths of the prefabs used, at any depth. */
  final Set<String> uses = new HashSet<>();

  /** The nodes that are there, parents first and siblings in order. */
  int[] order = {};

  int rootCount;
  boolean hasKeys;
  long largestId;

  /** The largest id that an object of this file has or had. */
  long lastId;

  long expandedBytes;
  int prefabDepth;

  /** The top-level fields other than the objects, as they will be written back. */
  Value header = Value.NO_FIELDS;

  List<Problem> warnings = List.of();

  Template(String file) {
    this.file = file;
    indexOfId.defaultReturnValue(NONE);
  }

  public String file() {
    return file;
  }

  public List<Problem> warnings() {
    return warnings;
  }

  int size() {
    return nodes.size();
  }

  int root() {
    return order[0];
  }

  Node node(int index) {
    return Objects.requireNonNull(nodes.get(index));
  }

  void add(@Nullable Node node, int parent, int rank, @Nullable Instance instance, Value entry) {
    nodes.add(node);
    parents.add(parent);
    ranks.add(rank);
    ids.add(0);
    lines.add(entry.line());
    columns.add(entry.column());
    instances.add(instance);
  }

  /** Keeps an id that is referred to, but may be no object's, from being given to a new one. */
  void reserve(Address address) {
    largestId = Math.max(largestId, address.ids.length == 0 ? 0 : address.ids[0]);
  }

  Kept keptFor(int index) {
    return kept.computeIfAbsent(index, unused -> new Kept());
  }

  Value position(int index) {
    return Value.NULL.at(lines.getInt(index), columns.getInt(index));
  }

  /** Returns the index of the object at an address, or {@link #NONE} if it is not there. */
  int indexOf(Address address) {
    Template file = this;
    int base = 0;
    int index = NONE;
    for (long id : address.ids) {
      if (index != NONE) {
        Instance instance = file.instances.get(index);
        if (instance == null) {
          return NONE;
        }
        base += instance.base();
        file = instance.prefab();
      }
      index = file.indexOfId.get(id);
      if (index == NONE) {
        return NONE;
      }
    }
    return index == NONE || nodes.get(base + index) == null ? NONE : base + index;
  }

  String addressOf(int index) {
    Instance instance = instances.get(index);
    return instance == null || instance.root() == index
        ? Long.toString(ids.getLong(index))
        : ids.getLong(instance.root()) + "/" + instance.prefab().addressOf(index - instance.base());
  }

  /** Names an object in a problem. */
  String label(int index) {
    Instance instance = instances.get(index);
    boolean hasId = ids.getLong(instance == null ? index : instance.root()) != 0;
    Node node = nodes.get(index);
    return label(hasId ? addressOf(index) : "", node == null ? "" : node.name);
  }

  static String label(String address, String name) {
    return name.isEmpty() ? address : (address + " " + Value.of(name).brief()).strip();
  }
}
