package dev.orrery.snapshot.internal.tape;

import static dev.orrery.snapshot.internal.tape.Hashes.mix;

import com.google.common.primitives.Primitives;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.Constants;
import dev.orrery.scene.spi.value.Containers;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.lang.reflect.Array;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Hashes a tape. It sees content, order and sharing, but not the order in which the nodes were
 * found, since a {@code HashMap} of enums gives them in another order in each run.
 *
 * <p>So a node is known by the sum of its shortest paths from the blocks, and the result is a sum
 * over all nodes and all other references to them.
 */
public final class TapeHasher {
  private static final long NULL = 0x6E756C6CL;

  private final Shapes shapes;
  private long[] scratch = {};
  private long total;

  public TapeHasher(Shapes shapes) {
    this.shapes = shapes;
  }

  public long hash(Tape tape) {
    total = 0;
    for (int i = 0; i < tape.nodeCount(); i++) {
      Node node = tape.node(i);
      node.contentHash = content(tape, node);
      node.pathHash = 0;
    }
    for (int i = 0; i < tape.blockCount(); i++) {
      addBlock(tape, tape.block(i));
    }
    for (int i = 0; i < tape.nodeCount(); i++) {
      addNode(tape, tape.node(i));
    }
    return total;
  }

  private void addBlock(Tape tape, TapeBlock block) {
    Shape shape = block.shape;
    long hash = block.label;
    for (int field = 0; shape != null && field < shape.numbers.count; field++) {
      hash =
          mix(
              hash,
              Hashes.ofColumn(
                  tape.numbers,
                  block.firstNumber + field,
                  shape.numbers.count,
                  block.count,
                  shape.numbers.type(field)));
    }
    for (int i = 0; i < block.slotCount; i++) {
      hash = Hashes.step(hash, slot(tape, block.firstSlot + i));
      follow(tape, block.firstSlot + i, block.label, i, 0);
    }
    total += block.count == 0 && block.slotCount == 0 ? 0 : mix(hash, block.count);
  }

  private void addNode(Tape tape, Node node) {
    total += mix(node.pathHash, node.contentHash);
    boolean ordered = isOrdered(node);
    int stride = node.shape.kind == Kind.MAP ? 2 : 1;
    for (int i = 0; i < node.slotCount; i++) {
      int slot = node.firstSlot + i;
      if (tape.codes[slot] >= 0) {
        int key = slot - i % stride;
        long step =
            ordered
                ? i
                : i % stride
                    + (tape.codes[key] >= 0
                        ? tape.node(tape.codes[key]).contentHash
                        : slot(tape, key));
        follow(tape, slot, node.pathHash, step, node.depth);
      }
    }
  }

  private void follow(Tape tape, int slot, long from, long step, int depth) {
    if (tape.codes[slot] >= 0) {
      Node target = tape.node(tape.codes[slot]);
      long path = mix(mix(0, from), step);
      if (target.depth > depth) {
        target.pathHash += path;
      } else {
        total += mix(path, target.pathHash);
      }
    }
  }

  /** Says whether the order of a node's parts is the same in every run. */
  private static boolean isOrdered(Node node) {
    CollectionKind kind = node.kind;
    if (kind == null) {
      return true;
    }
    return switch (kind) {
      case HASH_SET, HASH_MAP, CONCURRENT_MAP -> node.shape.hashesAlikeInEveryRun;
      case IDENTITY_MAP, SET_OF, MAP_OF -> false;
      case OTHER ->
          node.instance instanceof List<?>
              || node.instance instanceof Queue<?>
              || node.instance instanceof LinkedHashSet<?>
              || node.instance instanceof LinkedHashMap<?, ?>
              || node.instance instanceof SortedSet<?>
              || node.instance instanceof SortedMap<?, ?>;
      default -> true;
    };
  }

  private long content(Tape tape, Node node) {
    long hash = numbers(node.shape, tape.numbers, node.firstNumber);
    if (node.elements != null) {
      return Hashes.ofArray(node.elements, Array.getLength(node.elements));
    } else if (node.kind != null) {
      Comparator<?> comparator = node.kind.isSorted() ? Containers.comparator(node.instance) : null;
      int order = comparator == null ? 0 : comparator.equals(Collections.reverseOrder()) ? 1 : 2;
      hash =
          mix(
              node.kind.fileName.hashCode(),
              Hashes.pair(order, node.shape.hashesAlikeInEveryRun ? node.tableSize : 0));
    } else if (node.owner != null) {
      hash = mix(hash, object(node.ownerCode, (GameObject) node.owner));
    }
    boolean ordered = isOrdered(node);
    int stride = ordered || node.shape.kind != Kind.MAP ? 1 : 2;
    for (int slot = node.firstSlot; slot < node.firstSlot + node.slotCount; slot += stride) {
      long entry =
          stride == 1 ? slot(tape, slot) : mix(mix(0, slot(tape, slot)), slot(tape, slot + 1));
      hash = ordered ? Hashes.step(hash, entry) : hash + mix(0, entry);
    }
    return mix(hash, node.slotCount);
  }

  private static long numbers(Shape shape, long[] numbers, int first) {
    // One value may be declared as a Vector3f in one place and as a Vector3fc in another.
    long hash = shape.kind == Kind.RECORD || shape.kind == Kind.CLASS ? shape.nameHash : 0;
    for (int field = 0; field < shape.numbers.count; field++) {
      hash = Hashes.step(hash, Hashes.canonical(numbers[first + field], shape.numbers.type(field)));
    }
    return hash;
  }

  /** Hashes what is in a slot. All nodes count as one here. */
  private long slot(Tape tape, int slot) {
    Object value = tape.values[slot];
    int code = tape.codes[slot];
    if (code >= 0 || value == null) {
      return code >= 0 ? 1 : NULL;
    }
    return switch (code) {
      case Tape.CONSTANT -> constant(tape.shapes[slot], value, 0);
      case Tape.STATIC ->
          mix(
              shapes.ofInstance(value).nameHash,
              Objects.requireNonNull(Constants.of(value.getClass()).nameOf(value)).hashCode());
      case Tape.SINGLETON, Tape.FOREIGN -> mix(code, UserClass.of(value).getName().hashCode());
      case Tape.LIVE_OBJECT, Tape.DESTROYED_OBJECT -> object(code, (GameObject) value);
      default -> mix(code, UserClass.of(value).getName().hashCode());
    };
  }

  /** The name of a destroyed object is in no image, but code can still read it. */
  private static long object(int code, GameObject object) {
    long hash = mix(code, object.id());
    return code == Tape.LIVE_OBJECT
        ? hash
        : mix(mix(hash, Hashes.of(object.name())), Objects.hashCode(object.key()));
  }

  private long constant(Shape declared, @Nullable Object value, int depth) {
    if (value == null) {
      return NULL;
    }
    Shape shape = declared.exact(value);
    return switch (shape.kind) {
      case STRING -> Hashes.of((String) value);
      case ASSET -> Hashes.of(((AssetPath) value).path());
      case ENUM -> mix(shape.nameHash, ((Enum<?>) value).name().hashCode());
      case CODED -> builtIn(value);
      case RECORD, CLASS -> fields(shape, value, depth);
      default -> Hashes.canonical(PrimitiveFields.bits(value), Primitives.unwrap(value.getClass()));
    };
  }

  private static long builtIn(Object value) {
    if (value instanceof UUID id) {
      return mix(mix(0, id.getMostSignificantBits()), id.getLeastSignificantBits());
    } else if (value instanceof Duration duration) {
      return mix(mix(0, duration.getSeconds()), duration.getNano());
    }
    Instant instant = (Instant) value;
    return mix(mix(0, instant.getEpochSecond()), instant.getNano());
  }

  private long fields(Shape shape, Object value, int depth) {
    Values.checkDepth(shape.type, depth);
    scratch = scratch.length < shape.numbers.count ? new long[shape.numbers.count] : scratch;
    shape.numbers.read(value, scratch, 0);
    long hash = numbers(shape, scratch, 0);
    for (int i = 0; i < shape.fields.length; i++) {
      hash = mix(hash, constant(shape.parts[i], shape.fields[i].get(value), depth + 1));
    }
    return mix(hash, 0);
  }
}
