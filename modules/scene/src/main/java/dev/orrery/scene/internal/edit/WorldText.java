package dev.orrery.scene.internal.edit;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.stage.Builder;
import dev.orrery.scene.internal.stage.Stage;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.SceneWriter;
import dev.orrery.scene.internal.write.Selection;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An edited world as the bytes of its scene file, and the editor's id of each object in it. */
public final class WorldText {
  private final byte[] bytes;
  private final Map<String, Long> idByAddress = new HashMap<>();
  private final long lastId;

  public WorldText(Stage stage, Identities identities, Selection selection) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    SceneWriter.save(stage, selection, out, "");
    bytes = out.toByteArray();
    for (Origin origin : selection.all) {
      idByAddress.put(selection.addressOf(origin.object), identities.idOf(origin.object));
    }
    lastId = identities.issued;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** Loads this into an empty world that is edited in place of the old one. */
  public List<Problem> loadForEditing(Stage stage, Identities identities, String name) {
    identities.issued = Math.max(identities.issued, lastId);
    return load(stage, identities, name);
  }

  /** Loads this into an empty world that is a copy of the edited one. */
  public List<Problem> loadForPlay(
      Stage stage, Identities identities, Identities edited, String name) {
    identities.original = edited;
    return load(stage, identities, name);
  }

  private List<Problem> load(Stage stage, Identities identities, String name) {
    Template scene =
        stage.library().readWithPlaceholders(Source.of(name, bytes), stage.assetRoot());
    Builder builder = new Builder(stage, scene, scene.nodes);
    stage.load(builder, scene, null);
    for (int index : scene.order) {
      Long id = idByAddress.get(scene.addressOf(index));
      if (id != null) {
        identities.bind(id, builder.object(index));
      }
    }
    return scene.warnings;
  }
}
