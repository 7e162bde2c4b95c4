package dev.orrery.scene.internal.read;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.world.Tag;
import java.util.Comparator;

/** Reads what an object has besides components: its labels and its transform. */
final class NodeReader {

  private NodeReader() {}

  /** Overwrites what the entry gives, and returns the {@link Key#bit bits} of those keys. */
  static int read(Entry entry, Node node, Problems problems) {
    if (entry.get(Key.POSITION) != null
        || entry.get(Key.ROTATION) != null
        || entry.get(Key.SCALE) != null) {
      node.transform = node.transform.clone();
    }
    int given = 0;
    for (Key key : Key.FIELDS) {
      Value value = key == Key.KEY ? entry.raw(key) : entry.get(key);
      if (value != null) {
        try {
          read(key, value, node);
          given |= key.bit;
          checkFinite(key, value, node, problems);
        } catch (IllegalArgumentException e) {
          Entry.refuse(key, value, e, problems);
        }
      }
    }
    return given;
  }

  /** This is only a warning: a world can hold such a transform, and what it saved must load. */
  private static void checkFinite(Key key, Value value, Node node, Problems problems) {
    Pose part =
        switch (key) {
          case POSITION -> Pose.POSITION;
          case ROTATION -> Pose.ROTATION;
          case SCALE -> Pose.SCALE;
          default -> null;
        };
    if (part != null && !part.isFinite(node.transform)) {
      problems.enter(key.text);
      problems.warn(
          value,
          "The "
              + key.text
              + " "
              + value.brief()
              + " is not finite, so the object cannot be drawn or found. Write ordinary numbers.",
          "");
      problems.leave();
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
      case POSITION -> Pose.POSITION.read(value, node.transform, 0);
      case SCALE -> Pose.SCALE.read(value, node.transform, 0);
      case ROTATION -> {
        Pose.ROTATION.read(value, node.transform, 0);
        normalizeRotation(node.transform);
      }
      default -> throw new AssertionError(key);
    }
  }

  private static void normalizeRotation(float[] t) {
    float squared = 0;
    for (int i = Pose.ROTATION.offset; i < Pose.SCALE.offset; i++) {
      squared += t[i] * t[i];
    }
    if (squared < Float.MIN_NORMAL || squared == Float.POSITIVE_INFINITY) {
      throw new IllegalArgumentException(
          "A rotation is a quaternion of length 1. For none, write [0, 0, 0, 1].");
    }
    // The world would normalize it. Doing so here keeps an instance equal to its prefab.
    if (Math.abs(squared - 1) > 2e-6f) {
      float factor = (float) (1 / Math.sqrt(squared));
      for (int i = Pose.ROTATION.offset; i < Pose.SCALE.offset; i++) {
        t[i] *= factor;
      }
    }
  }
}
