package dev.orrery.snapshot.internal.file;

import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Item;
import dev.orrery.scene.spi.json.Keys;
import dev.orrery.scene.spi.state.Link;
import dev.orrery.world.spi.Ids;

/** Reads and writes the section that says which scene and prefab each object came from. */
final class OriginsSection {
  private static final Keys ORIGIN =
      Keys.of(
          "an origin",
          "id",
          "fileId",
          "order",
          "scene",
          "load",
          "prefab",
          "instance",
          "object",
          "details");

  private OriginsSection() {}

  static Value write(Link link) {
    Fields out =
        new Fields()
            .put("id", Ids.format(link.object()))
            .put("fileId", link.fileId())
            .put("order", link.order());
    if (link.sceneNumber() != 0) {
      out.put("scene", link.scene()).put("load", link.sceneNumber());
    }
    if (!link.prefab().isEmpty()) {
      out.put("prefab", link.prefab())
          .put("instance", Ids.format(link.instance()))
          .put("object", link.node());
    }
    if (!link.details().isEmpty()) {
      out.put("details", link.details());
    }
    return out.build();
  }

  static Link read(Value value, LoadContext context) {
    Item item = ORIGIN.read(value, context.problems);
    boolean root = item.find("scene") != null;
    boolean inPrefab = item.find("prefab") != null;
    return new Link(
        context.references.usedId(item.get("id")),
        Item.stamp(item.get("fileId")),
        Item.stamp(item.get("order")),
        root ? item.text("scene") : "",
        root ? Item.stamp(item.get("load")) : 0,
        inPrefab ? item.text("prefab") : "",
        inPrefab ? context.references.usedId(item.get("instance")) : 0,
        inPrefab ? item.text("object") : "",
        item.find("details") == null ? "" : item.text("details"));
  }
}
