package dev.orrery.scene.internal.write;

import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.file.Value;
import dev.orrery.scene.internal.origin.Origin;
import dev.orrery.scene.internal.stage.Linker;
import dev.orrery.scene.internal.stage.Stage;
import dev.orrery.scene.internal.template.Address;
import dev.orrery.scene.internal.template.Key;
import dev.orrery.scene.internal.template.Node;
import dev.orrery.scene.internal.template.Template;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.json.Fields;
import dev.orrery.scene.spi.json.Format;
import dev.orrery.scene.spi.json.JsonWriter;
import dev.orrery.scene.spi.json.Problems;
import dev.orrery.scene.spi.state.CollectionTags;
import dev.orrery.scene.spi.state.Encoder;
import dev.orrery.scene.spi.state.Initializers;
import dev.orrery.scene.spi.state.Place;
import dev.orrery.scene.spi.state.Unknown;
import dev.orrery.scene.spi.state.Values;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Writes live objects as a scene file. */
public final class SceneWriter {
  private final Stage stage;
  private final Selection selection;
  private final Function<GameObject, Node> describe;
  private final Problems problems;
  private final InstanceWriter.Tools tools;
  private final CollectionTags tags;
  private final Node blank = new Node();

  public SceneWriter(
      Stage stage, Selection selection, String file, Function<GameObject, Node> describe) {
    this.stage = stage;
    this.selection = selection;
    this.describe = describe;
    problems = new Problems(file);
    tags =
        new CollectionTags(
            stage.types.comparators, new Initializers(stage.state::standInComponent));
    tools =
        new InstanceWriter.Tools(
            stage,
            selection,
            new PartWriter(stage.types, problems, encoder(problems)),
            encoder(Problems.ignoring()),
            problems);
  }

  /** Writes objects and their subtrees, and returns the warnings. */
  public static List<Problem> save(
      Stage stage, List<GameObject> roots, OutputStream out, String file) {
    return save(stage, new Selection(stage, roots), out, file);
  }

  public static List<Problem> save(
      Stage stage, Selection selection, OutputStream out, String file) {
    Value header =
        selection.all.stream()
            .map(origin -> origin.header)
            .filter(fields -> fields.size() > 0)
            .findFirst()
            .orElse(stage.origins.emptyHeader);
    long lastId = 0;
    long largestSaved = 0;
    for (Origin origin : selection.all) {
      lastId = Math.max(lastId, origin.lastId);
      largestSaved = Math.max(largestSaved, selection.isMember(origin.object) ? 0 : origin.id);
    }
    if (lastId > largestSaved) {
      header = header.with("lastId", Value.of(lastId));
    }
    return new SceneWriter(stage, selection, file, Node::of).write(out, header);
  }

  private Encoder encoder(Problems found) {
    return new Encoder(selection.references(found), found, tags, null);
  }

  /**
   * The version stands first in the file, so the fields that could need the second are encoded
   * twice.
   */
  private Format format() {
    Encoder trial = encoder(Problems.ignoring());
    forEachField(Values::isCollection, place -> trial.field(place.property(), place.holder()));
    return trial.wroteTags() ? Template.FORMAT : Template.FIRST_FORMAT;
  }

  /** Gives the fields that can hold a certain type of value, and names each in the problems. */
  private void forEachField(Predicate<PropertyType> wanted, Consumer<Place> action) {
    Map<Class<?>, List<Property>> byClass = new HashMap<>();
    stage.types.componentTypes.forEach(type -> byClass.put(type, fieldsThatMayHold(type, wanted)));
    if (byClass.values().stream().allMatch(List::isEmpty)) {
      return;
    }
    for (Origin origin : selection.all) {
      GameObject object = origin.object;
      for (Object component : stage.components(object)) {
        for (Property property : byClass.getOrDefault(UserClass.of(component), List.of())) {
          problems.inObject(() -> Template.label(selection.addressOf(object), object.name()));
          problems.enter(property.toString());
          action.accept(new Place(property, component));
        }
      }
    }
  }

  private List<Property> fieldsThatMayHold(Class<?> component, Predicate<PropertyType> wanted) {
    try {
      return stage.types.of(component).fields().properties().stream()
          .filter(each -> SharingCheck.mayHold(each.type(), wanted))
          .toList();
    } catch (SceneException reportedWhenWritten) {
      return List.of();
    }
  }

  /** Returns the warnings. After an error, which is thrown, the stream holds no valid file. */
  public List<Problem> write(OutputStream out, Value header) {
    JsonWriter writer = new JsonWriter(out, format());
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
    SharingCheck sharing = new SharingCheck(problems);
    forEachField(
        type -> type.kind() == Kind.CLASS,
        place -> sharing.visit(place.property().type(), place.get(), 0));
    writer.endList();
    writer.finish();
    return problems.list();
  }

  private Value entry(Origin origin) {
    GameObject object = origin.object;
    problems.inObject(() -> Template.label(Long.toString(origin.id), object.name()));
    Fields out = new Fields();
    out.put(Key.ID.text, Value.of(origin.id));
    GameObject parent = object.parent();
    if (parent != null && selection.contains(parent)) {
      out.put(Key.PARENT.text, Address.spell(selection.addressOf(parent)));
      selection.writeIndex(object, out);
    }
    Linker.Live instance = selection.instance(origin);
    if (instance == null) {
      NodeWriter.write(describe.apply(object), blank, out);
      out.putUnlessEmpty(
          Key.COMPONENTS.text, Value.list(tools.parts().whole(stage.components(object), origin)));
    } else {
      Template prefab = Objects.requireNonNull(origin.link).prefab();
      out.put(Key.PREFAB.text, Value.of(prefab.file));
      new InstanceWriter(tools, prefab, instance).write(origin, describe, out);
    }
    return Unknown.putBack(origin.kept == null ? List.of() : origin.kept.keys, out.build());
  }
}
