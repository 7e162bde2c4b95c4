package dev.orrery.scene.spi.state;

import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.Fields;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Collects the values of one saved game that several places refer to. Each is written once, under a
 * number.
 */
public final class SharedWriter {
  /** A shared value. Its type is null if it is kept from the file that was loaded. */
  public record Definition(long id, @Nullable PropertyType type, Value value) {}

  private final Predicate<Object> isShared;
  private final Function<Object, @Nullable String> resourceName;
  private final IdentityHashMap<Object, Long> ids = new IdentityHashMap<>();
  private final Set<Object> unfinished = Sets.newIdentityHashSet();
  private final Queue<Runnable> postponed = new ArrayDeque<>();
  private final List<Definition> definitions = new ArrayList<>();
  private final Map<Long, Value> kept;
  private long lastId;

  /**
   * @param resourceName gives the name of a resource, and null for any other object
   * @param kept the shared values of the file that was loaded, to which unknown data may refer
   */
  public SharedWriter(
      Predicate<Object> isShared,
      Function<Object, @Nullable String> resourceName,
      Map<Long, Value> kept) {
    this.isShared = isShared;
    this.resourceName = resourceName;
    this.kept = new HashMap<>(kept);
    this.lastId = kept.keySet().stream().mapToLong(id -> id).max().orElse(0);
  }

  boolean isShared(Object value) {
    return isShared.test(value) || ids.containsKey(value);
  }

  @Nullable String resourceName(Object value) {
    return resourceName.apply(value);
  }

  /**
   * Returns a reference to a value. The first time, it is encoded: at once, or else by {@link
   * #finish}.
   */
  Value reference(PropertyType type, Object value, boolean atOnce, Supplier<Value> encode) {
    Long known = ids.get(value);
    if (known != null && unfinished.contains(value)) {
      throw new IllegalArgumentException(
          "This "
              + type
              + " contains itself, and can only be created from finished parts. Put a plain class in the cycle.");
    }
    long id = known != null ? known : ++lastId;
    if (known == null) {
      ids.put(value, id);
      if (type.kind() == Kind.CODED) {
        unfinished.add(value);
      }
      Runnable define = () -> definitions.add(new Definition(id, type, encode.get()));
      if (atOnce) {
        define.run();
      } else {
        postponed.add(define);
      }
      unfinished.remove(value);
    }
    return new Fields().put(Tags.SHARED, id).build();
  }

  /** Takes note of the kept values to which something that is being written refers. */
  public void noteKept(Value written) {
    Value id = kept.isEmpty() ? null : Tags.sharedId(written);
    Long number = id == null ? null : Longs.tryParse(id.toString());
    Value definition = number == null ? null : kept.remove(number);
    if (number != null && definition != null) {
      definitions.add(new Definition(number, null, definition));
      postponed.add(() -> noteKept(definition));
    }
    for (int i = 0; !kept.isEmpty() && i < written.size(); i++) {
      noteKept(written.get(i));
    }
  }

  /** Returns all shared values, by number. Call it after everything else is encoded. */
  public List<Definition> finish() {
    while (!postponed.isEmpty()) {
      postponed.remove().run();
    }
    definitions.sort(Comparator.comparingLong(Definition::id));
    return definitions;
  }
}
