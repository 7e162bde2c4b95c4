package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Pose;
import java.util.Objects;

/** Writes what an object has besides components: its labels and its transform. */
final class NodeWriter {
  private NodeWriter() {}

  /** Writes where a node differs from its base: a prefab's node, or a blank one. */
  static void write(Node node, Node base, Fields out) {
    if (!node.name.equals(base.name)) {
      out.put(Key.NAME.text, Value.of(node.name));
    }
    if (!Objects.equals(node.key, base.key)) {
      out.put(Key.KEY.text, node.key == null ? Value.NULL : Value.of(node.key));
    }
    if (!node.tags.equals(base.tags)) {
      out.put(
          Key.TAGS.text, Value.list(node.tags.stream().map(tag -> Value.of(tag.name())).toList()));
    }
    if (node.enabled != base.enabled) {
      out.put(Key.ENABLED.text, Value.of(node.enabled));
    }
    Pose.write(node.transform, 0, base.transform, out);
    if (node.interpolated != base.interpolated) {
      out.put(Key.INTERPOLATED.text, Value.of(node.interpolated));
    }
  }
}
