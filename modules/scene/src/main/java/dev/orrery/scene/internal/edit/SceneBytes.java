package dev.orrery.scene.internal.edit;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Source;
import dev.orrery.scene.internal.building.Builder;
import dev.orrery.scene.internal.building.SceneContext;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.internal.write.SceneWriter;
import dev.orrery.scene.internal.write.Selection;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An edited world as the bytes of its scene file, and the editor's id of each object in it. */
public final class SceneBytes {
  private final byte[] bytes;
  private final Map<String, Long> idByAddress = new HashMap<>();
  private final EditorIds.Series series;

  public SceneBytes(SceneContext context, EditorIds editorIds, Selection selection) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    SceneWriter.save(context, selection, out, "");
    bytes = out.toByteArray();
    for (Origin origin : selection.all) {
      idByAddress.put(selection.addressOf(origin.object), editorIds.idOf(origin.object));
    }
    series = editorIds.series;
  }

  public byte[] bytes() {
    return bytes.clone();
  }

  /** Loads this into an empty world that is edited in place of the old one. */
  public List<Problem> loadForEditing(SceneContext context, EditorIds editorIds, String name) {
    editorIds.series = series;
    return load(context, editorIds, name);
  }

  /** Loads this into an empty world that is a copy of the edited one. */
  public List<Problem> loadForPlay(
      SceneContext context, EditorIds editorIds, EditorIds edited, String name) {
    editorIds.original = edited;
    return load(context, editorIds, name);
  }

  private List<Problem> load(SceneContext context, EditorIds editorIds, String name) {
    Template scene =
        context.loader().readWithPlaceholders(Source.of(name, bytes), context.assetRoot());
    Builder builder = new Builder(context, scene, scene.nodes);
    context.load(builder, scene, null);
    for (int index : scene.order) {
      Long id = idByAddress.get(scene.addressOf(index));
      if (id != null) {
        editorIds.bind(id, builder.object(index));
      }
    }
    return scene.warnings;
  }
}
