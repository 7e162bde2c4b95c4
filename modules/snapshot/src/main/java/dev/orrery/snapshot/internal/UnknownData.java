package dev.orrery.snapshot.internal;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.state.Unknown;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a saved game held that this program has no type or field for, kept to be written back.
 *
 * <p>Nothing changes it once the file is read: a save skips the parts whose owners are destroyed.
 * So a snapshot need only point to it, and what a restore revives finds its parts again.
 */
public final class UnknownData {
  /** An item of a list, and the position that it had there. */
  public record Placed(int position, Value value) {}

  /** A class component of unknown type, with the reference that names it. */
  public record Part(Placed item, String reference, boolean enabled, int level) {}

  /** The unknown fields of one instance of a known class component. */
  public record Extra(Object component, List<Unknown> fields) {}

  /** A known data component of one object. */
  public record Cell(long id, Class<?> type) {}

  /** The unknown types of one row. Their group is null unless a known type stood beside them. */
  public record Row(long id, @Nullable String group, Value data, Value ticks) {}

  /** A post or a place in the queue. The target is null if it is a component of unknown type. */
  public record Addressed(Placed item, long owner, @Nullable Object target) {}

  public final Map<Long, List<Part>> components = new TreeMap<>();
  public final List<Extra> componentFields = new ArrayList<>();
  public final List<Row> rows = new ArrayList<>();
  public final Map<Cell, List<Unknown>> dataFields = new HashMap<>();

  /** By known group, the indices of the objects that had a row in it. */
  public final Map<String, BitSet> groups = new HashMap<>();

  /** By the kind and name of a resource or module. */
  public final Map<String, List<Unknown>> holderFields = new HashMap<>();

  public final List<Addressed> posts = new ArrayList<>();
  public final List<Addressed> queued = new ArrayList<>();

  /** Items that belong to the world as a whole, by the key of their list. */
  public final Map<String, List<Value>> items = new HashMap<>();

  public final Map<String, Boolean> functions = new HashMap<>();
  public final Map<String, Value> cursors = new HashMap<>();
  public final Map<String, Value> removals = new HashMap<>();

  /** The file's shared values, if unknown data may refer to them. */
  public final Map<Long, Value> shared = new HashMap<>();

  /** The file's names of destroyed objects, by id, if unknown data may refer to those. */
  public final Map<Long, Value> destroyedObjects = new HashMap<>();

  public void keep(String list, Value item) {
    items.computeIfAbsent(list, unused -> new ArrayList<>()).add(item);
  }
}
