package dev.orrery.scene.internal;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.spi.json.JsonWriter;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.world.GameObject;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Writes live objects as a scene file. */
final class SceneWriter {
  private final Stage stage;
  private final Selection selection;
  private final Function<GameObject, Node> describe;
  private final Problems problems;
  private final InstanceWriter.Tools tools;
  private final Node blank = new Node();

  SceneWriter(Stage stage, Selection selection, String file, Function<GameObject, Node> describe) {
    this.stage = stage;
    this.selection = selection;
    this.describe = describe;
    problems = new Problems(file);
    Problems ignored = new Problems(file);
    tools =
        new InstanceWriter.Tools(
            stage,
            selection,
            new PartWriter(
                stage.types, problems, new Encoder(selection.references(problems), problems)),
            new Encoder(selection.references(ignored), ignored),
            problems);
  }

  /** Returns the warnings. After an error, which is thrown, the stream holds no valid file. */
  List<Problem> write(OutputStream out, Value header) {
    JsonWriter writer = new JsonWriter(out, Template.FORMAT);
    for (int i = 0; i < header.size(); i++) {
      writer.field(header.key(i), header.get(i));
    }
    writer.beginList("objects");
    for (Origin origin : selection.all) {
      if (!selection.isMember(origin.object)) {
        writer.item(entry(origin));
      }
    }
    problems.throwIfErrors();
    writer.endList();
    writer.finish();
    return problems.list();
  }

  private Value entry(Origin origin) {
    GameObject object = origin.object;
    problems.inObject(() -> Template.label(Long.toString(origin.id), object.name()));
    Fields out = new Fields();
    out.put(Key.ID, Value.of(origin.id));
    GameObject parent = object.parent();
    if (parent != null && selection.contains(parent)) {
      out.put(Key.PARENT, Address.spell(selection.addressOf(parent)));
      selection.writeIndex(object, out);
    }
    Linker.Live instance = selection.instance(origin);
    if (instance == null) {
      NodeText.write(describe.apply(object), blank, out);
      out.put(Key.COMPONENTS, tools.parts().whole(stage.components(object), origin));
    } else {
      Template prefab = Objects.requireNonNull(origin.link).prefab();
      out.put(Key.PREFAB, Value.of(prefab.file));
      new InstanceWriter(tools, prefab, instance).write(origin, describe, out);
    }
    return out.build(origin.kept == null ? List.of() : origin.kept.keys);
  }
}
