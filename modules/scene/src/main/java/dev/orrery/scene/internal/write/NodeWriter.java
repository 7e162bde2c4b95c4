package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Pose;
import java.util.Objects;

/**
 * Compares and writes what an object has besides components. Sets of keys are {@link Key#bit bits}.
 */
public final class NodeWriter {
  static final int ALL_KEYS = -1;

  private NodeWriter() {}

  /** Returns the keys in which a node differs from its base: a prefab's node, or a blank one. */
  public static int differences(Node node, Node base) {
    return (node.name.equals(base.name) ? 0 : Key.NAME.bit)
        | (Objects.equals(node.key, base.key) ? 0 : Key.KEY.bit)
        | (node.tags.equals(base.tags) ? 0 : Key.TAGS.bit)
        | (node.enabled == base.enabled ? 0 : Key.ENABLED.bit)
        | (Pose.POSITION.isSame(node.transform, base.transform) ? 0 : Key.POSITION.bit)
        | (Pose.ROTATION.isSame(node.transform, base.transform) ? 0 : Key.ROTATION.bit)
        | (Pose.SCALE.isSame(node.transform, base.transform) ? 0 : Key.SCALE.bit)
        | (node.interpolated == base.interpolated ? 0 : Key.INTERPOLATED.bit);
  }

  static void write(Node node, int keys, Fields out) {
    for (int i = 0; i < Key.FIELDS.size(); i++) {
      Key key = Key.FIELDS.get(i);
      if ((keys & key.bit) != 0) {
        out.put(key.text, valueOf(key, node));
      }
    }
  }

  private static Value valueOf(Key key, Node node) {
    return switch (key) {
      case NAME -> Value.of(node.name);
      case KEY -> node.key == null ? Value.NULL : Value.of(node.key);
      case TAGS -> Value.list(node.tags.stream().map(tag -> Value.of(tag.name())).toList());
      case ENABLED -> Value.of(node.enabled);
      case POSITION -> Pose.POSITION.valueIn(node.transform);
      case ROTATION -> Pose.ROTATION.valueIn(node.transform);
      case SCALE -> Pose.SCALE.valueIn(node.transform);
      case INTERPOLATED -> Value.of(node.interpolated);
      default -> throw new AssertionError(key);
    };
  }
}
