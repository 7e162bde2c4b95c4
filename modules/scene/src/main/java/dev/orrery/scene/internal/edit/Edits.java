package dev.orrery.scene.internal.edit;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.read.Library;
import dev.orrery.scene.internal.stage.Stage;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.SceneWriter;
import dev.orrery.scene.internal.write.Selection;
import dev.orrery.scene.spi.json.AtomicFile;
import dev.orrery.scene.spi.json.Pose;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The editor's operations that reach into what a stage remembers. */
public final class Edits {
  private Edits() {}

  /** Returns the root of the instance that an object would be saved in, or null. */
  public static @Nullable GameObject instanceRoot(Stage stage, GameObject object) {
    GameObject at = object;
    Origin.Link link = stage.origins.of(at).link;
    while (link != null && link.root() != stage.origins.of(at)) {
      at = at.parent();
      if (at == null) {
        return null;
      }
      Origin.Link above = stage.origins.of(at).link;
      boolean inPlace =
          above != null
              && above.root() == link.root()
              && above.prefab() == link.prefab()
              && above.node() == link.prefab().parents.getInt(link.node());
      link = inPlace ? above : null;
    }
    return link == null ? null : at;
  }

  public static @Nullable AssetPath prefabOf(Stage stage, GameObject object) {
    Origin origin = stage.origins.of(object);
    Origin.Link link = origin.link;
    return link != null && link.root() == origin ? new AssetPath(link.prefab().file) : null;
  }

  private static int indexIn(Template template, Selection selection, Origin origin) {
    return template.indexOf(Address.parse(Address.spell(selection.addressOf(origin.object))));
  }

  /** Writes a subtree as a prefab, and makes it an instance of that. */
  public static List<Problem> makePrefab(Stage stage, GameObject root, Path file, AssetPath path) {
    String name = Library.source(path, stage.assetRoot()).name();
    Selection selection = new Selection(stage, List.of(root));
    for (Origin origin : selection.all) {
      Origin.Link link = origin.link;
      if (link != null
          && selection.instance(origin) != null
          && (link.prefab().file.equals(name) || link.prefab().uses.contains(name))) {
        throw new SceneException(
            name,
            "Object "
                + origin.object
                + " holds this prefab, and a prefab cannot hold itself. Choose another name.",
            null);
      }
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    List<Problem> warnings =
        new SceneWriter(stage, selection, name, object -> forPrefab(object, object == root))
            .write(bytes, Value.NO_FIELDS);
    Template prefab = stage.library().read(Source.of(name, bytes.toByteArray()), stage.assetRoot());
    AtomicFile.write(file, bytes::writeTo);
    stage.library().forgetPrefabs();
    int[] nodes =
        selection.all.stream().mapToInt(origin -> indexIn(prefab, selection, origin)).toArray();
    for (int i = 0; i < nodes.length; i++) {
      Origin origin = selection.all.get(i);
      origin.link =
          nodes[i] == Template.NONE
              ? null
              : new Origin.Link(prefab, stage.origins.of(root), nodes[i]);
      origin.kept = null;
      origin.unknownFields = Map.of();
    }
    return warnings;
  }

  /** Keys and the root's position belong to the one instance, so they become its overrides. */
  private static Node forPrefab(GameObject object, boolean isRoot) {
    Node node = Node.of(object);
    node.key = null;
    if (isRoot) {
      Pose.POSITION.reset(node.transform, 0);
    }
    return node;
  }
}
