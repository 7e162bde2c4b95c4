package dev.orrery.scene.internal.template;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.json.Format;
import dev.orrery.scene.spi.state.Types;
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
  public static final Format FORMAT = new Format("orrery-scene", 2, false);

  /** What a scene is written as unless it needs version 2, so that older releases read it. */
  public static final Format FIRST_FORMAT = new Format(FORMAT.name(), 1, false);

  public static final int NONE = -1;

  /** A run of nodes, from {@code base} on, that came from a prefab. */
  public record Instance(Template prefab, int base) {
    public int root() {
      return base + prefab.root();
    }
  }

  /**
   * A field that a parameter sets.
   *
   * @param valueVersion the version of the component's type that files write the parameter for
   * @param valueField the name of the field in that version
   */
  public record Target(
      int node,
      int position,
      int property,
      PropertyType type,
      int valueVersion,
      String valueField) {}

  public final String file;

  /** Null where an override removed the object. */
  public final List<@Nullable Node> nodes = new ArrayList<>();

  public final IntArrayList parents = new IntArrayList();

  /** Each node's place among its siblings; while reading, only a key to sort them by. */
  public final IntArrayList ranks = new IntArrayList();

  /** The id of each of the file's own objects, and 0 for those inside an instance. */
  public final LongArrayList ids = new LongArrayList();

  /** Where each node's entry starts in the file. */
  public final IntArrayList lines = new IntArrayList();

  final IntArrayList columns = new IntArrayList();
  public final List<@Nullable Instance> instances = new ArrayList<>();
  public final Long2IntMap indexOfId = new Long2IntOpenHashMap();
  public final Int2ObjectMap<KeptData> kept = new Int2ObjectOpenHashMap<>();
  public final Map<String, List<Target>> parameters = new LinkedHashMap<>();

  public final Int2ObjectMap<ExplicitValues> explicit = new Int2ObjectOpenHashMap<>();

  /** The paths of the prefabs used, at any depth. */
  public final Set<String> uses = new HashSet<>();

  /** The nodes that are there, parents first and siblings in order. */
  public int[] order = {};

  public int rootCount;
  public boolean hasKeys;

  /** Whether this stands in for a prefab that cannot be loaded. */
  public boolean isPlaceholder;

  /** The last counted id that the file has or refers to. */
  public long largestId;

  /** The last counted id that an object of this file has or had. */
  public long lastId;

  public long expandedBytes;
  public int prefabDepth;

  /** The top-level fields other than the objects, as they will be written back. */
  public Value header = Value.NO_FIELDS;

  public List<Problem> warnings = List.of();

  public Template(String file) {
    this.file = file;
    indexOfId.defaultReturnValue(NONE);
  }

  /** Returns a prefab of one empty object, whose instances keep all that a file says of them. */
  public static Template placeholder(String file) {
    Template template = new Template(file);
    Node root = new Node();
    root.name = file + " (missing)";
    template.add(root, NONE, 0, null, Value.NULL);
    template.order = new int[] {0};
    template.rootCount = 1;
    template.isPlaceholder = true;
    return template;
  }

  public String file() {
    return file;
  }

  public List<Problem> warnings() {
    return warnings;
  }

  public int size() {
    return nodes.size();
  }

  public int root() {
    return order[0];
  }

  public Node node(int index) {
    return Objects.requireNonNull(nodes.get(index));
  }

  public void add(
      @Nullable Node node, int parent, int rank, @Nullable Instance instance, Value entry) {
    nodes.add(node);
    parents.add(parent);
    ranks.add(rank);
    ids.add(0);
    lines.add(entry.line());
    columns.add(entry.column());
    instances.add(instance);
  }

  /** Keeps an id that is referred to, but may be no object's, from being given to a new one. */
  public void reserve(Address address) {
    largestId = Address.last(largestId, address.ids.length == 0 ? 0 : address.ids[0]);
  }

  public KeptData keptFor(int index) {
    return kept.computeIfAbsent(index, unused -> new KeptData());
  }

  public ExplicitValues explicitFor(int index) {
    return explicit.computeIfAbsent(index, unused -> new ExplicitValues());
  }

  public boolean isPlaceholderAt(int index) {
    Instance instance = index == NONE ? null : instances.get(index);
    return instance != null && instance.prefab().isPlaceholder;
  }

  /** Returns the index of the file's own object that an address starts with, or {@link #NONE}. */
  public int startOf(Address address) {
    return address.ids.length == 0 ? NONE : indexOfId.get(address.ids[0]);
  }

  public Value position(int index) {
    return Value.NULL.at(lines.getInt(index), columns.getInt(index));
  }

  /** Returns the index of the object at an address, or {@link #NONE} if it is not there. */
  public int indexOf(Address address) {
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

  /**
   * Returns the position in a node of the component that a reference means, or -1. A reference to
   * just the object means its first component that fits the field.
   */
  public int componentPosition(int index, Types types, Address address, PropertyType field) {
    Node node = node(index);
    if (address.component.isEmpty()) {
      return node.firstThatFits(field);
    }
    Class<?> named = types.components.find(Address.typeOf(address.component));
    if (named == null || !field.javaType().isAssignableFrom(named)) {
      return -1;
    }
    int id = Address.componentIdOf(address.component);
    // Only a prefab records the ids that it has lost, so elsewhere the name must be exact.
    return instances.get(index) == null ? node.positionOf(named, id) : node.find(named, id);
  }

  public String addressOf(int index) {
    Instance instance = instances.get(index);
    return instance == null || instance.root() == index
        ? Long.toString(ids.getLong(index))
        : ids.getLong(instance.root()) + "/" + instance.prefab().addressOf(index - instance.base());
  }

  /** Names an object in a problem. */
  public String label(int index) {
    Instance instance = instances.get(index);
    boolean hasId = ids.getLong(instance == null ? index : instance.root()) != 0;
    Node node = nodes.get(index);
    return label(hasId ? addressOf(index) : "", node == null ? "" : node.name);
  }

  public static String label(String address, String name) {
    return name.isEmpty() ? address : (address + " " + Value.of(name).brief()).strip();
  }
}
