package dev.orrery.scene.internal;

import static dev.orrery.scene.internal.Node.NUMBERS;
import static dev.orrery.scene.internal.Node.POSITION;
import static dev.orrery.scene.internal.Node.ROTATION;
import static dev.orrery.scene.internal.Node.SCALE;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.world.Tag;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Reads and writes what an object has besides components: its labels and its transform. */
final class NodeText {
  private static final List<Key> OWN =
      List.of(
          Key.NAME,
          Key.KEY,
          Key.TAGS,
          Key.ENABLED,
          Key.POSITION,
          Key.ROTATION,
          Key.SCALE,
          Key.INTERPOLATED);
  private static final List<String> AXES = List.of("x", "y", "z", "w");

  private NodeText() {}

  /** Overwrites what the entry gives. */
  static void read(Entry entry, Node node, Problems problems) {
    if (entry.get(Key.POSITION) != null
        || entry.get(Key.ROTATION) != null
        || entry.get(Key.SCALE) != null) {
      node.transform = node.transform.clone();
    }
    for (Key key : OWN) {
      Value value = key == Key.KEY ? entry.raw(key) : entry.get(key);
      if (value != null) {
        try {
          read(key, value, node);
        } catch (IllegalArgumentException e) {
          Entry.refuse(key, value, e, problems);
        }
      }
    }
  }

  private static void read(Key key, Value value, Node node) {
    switch (key) {
      case NAME -> node.name = value.asText();
      case KEY -> node.key = value.kind() == Value.Kind.NULL ? null : value.asText();
      case TAGS ->
          node.tags =
              value.asList().stream()
                  .map(tag -> new Tag(tag.asText()))
                  .distinct()
                  .sorted(Comparator.comparing(Tag::name))
                  .toList();
      case ENABLED -> node.enabled = value.asBoolean();
      case INTERPOLATED -> node.interpolated = value.asBoolean();
      case POSITION -> {
        node.transform[POSITION + 2] = 0;
        numbers(value, 2, 3, node.transform, POSITION);
      }
      case SCALE -> {
        node.transform[SCALE + 2] = 1;
        if (isScalar(value)) {
          Arrays.fill(node.transform, SCALE, NUMBERS, value.asFloat());
        } else {
          numbers(value, 2, 3, node.transform, SCALE);
        }
      }
      case ROTATION -> rotation(value, node.transform);
      default -> throw new AssertionError(key);
    }
  }

  private static void rotation(Value value, float[] t) {
    if (isScalar(value)) {
      double half = StrictMath.toRadians(value.asDouble()) / 2;
      Arrays.fill(t, ROTATION, SCALE, 0);
      t[ROTATION + 2] = (float) StrictMath.sin(half);
      t[ROTATION + 3] = (float) StrictMath.cos(half);
      return;
    }
    numbers(value, 4, 4, t, ROTATION);
    float squared = 0;
    for (int i = ROTATION; i < SCALE; i++) {
      squared += t[i] * t[i];
    }
    if (squared < Float.MIN_NORMAL || squared == Float.POSITIVE_INFINITY) {
      throw new IllegalArgumentException(
          "A rotation is a quaternion of length 1. For none, write [0, 0, 0, 1].");
    }
    // The world would normalize it. Doing so here keeps an instance equal to its prefab.
    if (Math.abs(squared - 1) > 2e-6f) {
      float factor = (float) (1 / Math.sqrt(squared));
      for (int i = ROTATION; i < SCALE; i++) {
        t[i] *= factor;
      }
    }
  }

  private static boolean isScalar(Value value) {
    return value.kind() == Value.Kind.NUMBER || value.kind() == Value.Kind.TEXT;
  }

  private static void numbers(Value value, int fewest, int most, float[] into, int offset) {
    boolean fits = value.size() >= fewest && value.size() <= most;
    for (int i = 0; fits && i < value.size(); i++) {
      Value number = value.kind() == Value.Kind.LIST ? value.get(i) : value.get(AXES.get(i));
      fits = number != null;
      into[offset + i] = number == null ? 0 : number.asFloat();
    }
    if (!fits) {
      throw new IllegalArgumentException(
          "Expected %s, but found %s.%s"
              .formatted(
                  most == 4 ? "[x, y, z, w] or degrees about Z" : "[x, y, z] or [x, y]",
                  value.brief(),
                  value.size() > most ? " If a comma is meant for decimals, write a point." : ""));
    }
  }

  /** Writes where a node differs from its base: a prefab's node, or a blank one. */
  static void write(Node node, Node base, Fields out) {
    if (!node.name.equals(base.name)) {
      out.put(Key.NAME, Value.of(node.name));
    }
    if (!Objects.equals(node.key, base.key)) {
      out.put(Key.KEY, node.key == null ? Value.NULL : Value.of(node.key));
    }
    if (!node.tags.equals(base.tags)) {
      out.put(Key.TAGS, Value.list(node.tags.stream().map(tag -> Value.of(tag.name())).toList()));
    }
    if (node.enabled != base.enabled) {
      out.put(Key.ENABLED, Value.of(node.enabled));
    }
    writeNumbers(Key.POSITION, node, base, POSITION, ROTATION, out);
    writeNumbers(Key.ROTATION, node, base, ROTATION, SCALE, out);
    writeNumbers(Key.SCALE, node, base, SCALE, NUMBERS, out);
    if (node.interpolated != base.interpolated) {
      out.put(Key.INTERPOLATED, Value.of(node.interpolated));
    }
  }

  private static void writeNumbers(Key key, Node node, Node base, int from, int to, Fields out) {
    if (!Arrays.equals(node.transform, from, to, base.transform, from, to)) {
      List<Value> numbers = new ArrayList<>(to - from);
      for (int i = from; i < to; i++) {
        numbers.add(Value.of(node.transform[i]));
      }
      out.put(key, Value.list(numbers));
    }
  }
}
