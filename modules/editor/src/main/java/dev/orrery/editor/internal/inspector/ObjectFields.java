package dev.orrery.editor.internal.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import dev.orrery.editor.internal.check.Unit;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The rows that every object has: its name, key, tags and transform. */
final class ObjectFields {
  private static final List<String> AXES = List.of("x", "y", "z");

  private final InspectorContext context;
  private final Form form;
  private final List<GameObject> objects;
  private final OverrideMarks marks;
  private final FieldStyle style;

  ObjectFields(
      InspectorContext context,
      Form form,
      List<GameObject> objects,
      OverrideMarks marks,
      FieldStyle style) {
    this.context = context;
    this.form = form;
    this.objects = objects;
    this.marks = marks;
    this.style = style;
  }

  void addLabels() {
    Row title = form.row("", 0).compact();
    SelectedValues on =
        values("enabled", "Enable or Disable", GameObject::isEnabled, GameObject::setEnabled);
    JCheckBox enabled = title.check("enabled", () -> on.common(Boolean.TRUE::equals), on::set);
    enabled.setToolTipText("Enabled");
    SelectedValues names = values("name", "Rename", GameObject::name, GameObject::setName);
    title.put(
        Widgets.line(
            enabled, title.text("name", () -> names.common(String::valueOf), names::set), null));
    marks.markOwn(title, "Name and Enabled", "name", "enabled");
    // No two objects can have the same key.
    if (objects.size() == 1) {
      addKey();
    }
    addTags();
  }

  private void addKey() {
    Row row = form.row("Key", 0);
    SelectedValues keys =
        values(
            "key",
            "Set Key",
            object -> Objects.toString(object.key(), ""),
            (object, key) -> object.setKey(key.isEmpty() ? null : key));
    row.put(
        row.text("key", () -> keys.common(String::valueOf), typed -> keys.set(typed.strip()))
            .withHint("None"));
    row.setHelp("A name that no other object has, by which code can find this one with findByKey.");
    marks.markOwn(row, "Key", "key");
  }

  private void addTags() {
    Row row = form.row("Tags", 0);
    TextInput field =
        row.text(
            "tags",
            () -> {
              List<Tag> common = commonTags();
              return common.isEmpty() && haveOtherTags()
                  ? null
                  : common.stream().map(Tag::name).collect(Collectors.joining(", "));
            },
            this::setTags);
    JLabel more = Widgets.padded(Widgets.label("and others", Theme.MUTED), 0, 5);
    field.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, more);
    form.onRefresh(() -> more.setVisible(!commonTags().isEmpty() && haveOtherTags()));
    row.put(field.withHint("None"));
    row.setHelp(
        "Names separated by commas. Of several objects, it shows the tags that all have, and leaves the others alone.");
    marks.markOwn(row, "Tags", "tags");
  }

  void addTransform() {
    addVector(
        "Position", Unit.NONE, 0.05, at -> at.position(new Vector3f()), Transform::setPosition);
    addVector(
        "Rotation", new Unit("°", false), 0.5, ObjectFields::degrees, ObjectFields::setDegrees);
    addVector("Scale", Unit.NONE, 0.01, at -> at.scale(new Vector3f()), Transform::setScale);
    Row row = form.row("Interpolate", 0);
    SelectedValues smooth =
        values(
            "interpolate",
            "Set Interpolation",
            object -> object.transform().isInterpolated(),
            (object, on) -> object.transform().setInterpolated(on));
    row.put(row.check("interpolate", () -> smooth.common(Boolean.TRUE::equals), smooth::set));
    row.setHelp("Draws the object between its last two steps, so that it moves smoothly.");
    marks.markOwn(row, "Interpolate", "interpolated");
  }

  private void addVector(
      String label,
      Unit unit,
      double perPixel,
      Function<Transform, Vector3f> read,
      BiConsumer<Transform, Vector3f> write) {
    List<NumberFields.Source> sources = new ArrayList<>();
    for (String name : AXES) {
      int axis = sources.size();
      SelectedValues values =
          values(
              label + "." + name,
              "Set " + label,
              object -> read.apply(object.transform()).get(axis),
              (object, value) ->
                  write.accept(
                      object.transform(),
                      read.apply(object.transform()).setComponent(axis, Numbers.finite(value))));
      sources.add(new NumberFields.Source(values, Kind.FLOAT, style.withUnit(unit), perPixel));
    }
    Row row = form.row(label, 0);
    new NumberFields(context.document.history()).addVector(row, AXES, sources);
    marks.markOwn(row, label, label.toLowerCase(Locale.ROOT));
  }

  private static Vector3f degrees(Transform transform) {
    Quaternionf rotation = transform.rotation(new Quaternionf());
    Vector3f angles =
        rotation.x == 0 && rotation.y == 0
            ? new Vector3f(0, 0, transform.rotationZ())
            : rotation.getEulerAnglesXYZ(new Vector3f());
    for (int axis = 0; axis < 3; axis++) {
      // The trip through a quaternion would show 30 as 29.999998.
      angles.setComponent(axis, (float) Math.round(Math.toDegrees(angles.get(axis)) * 1000) / 1000);
    }
    return angles;
  }

  private static void setDegrees(Transform transform, Vector3f degrees) {
    transform
        .setRotationZ(0)
        .rotateX(radians(degrees.x))
        .rotateY(radians(degrees.y))
        .rotateZ(radians(degrees.z));
  }

  private static float radians(float degrees) {
    return (float) Math.toRadians(degrees);
  }

  private List<Tag> commonTags() {
    return objects.get(0).tags().stream()
        .filter(tag -> objects.stream().allMatch(object -> object.hasTag(tag)))
        .toList();
  }

  private boolean haveOtherTags() {
    int common = commonTags().size();
    return objects.stream().anyMatch(object -> object.tags().size() > common);
  }

  private void setTags(String typed) {
    List<Tag> wanted =
        Arrays.stream(typed.split(",", -1))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .map(Tag::new)
            .toList();
    if (wanted.contains(Scenes.UNSAVED)) {
      throw new IllegalArgumentException(
          "The tag "
              + Scenes.UNSAVED
              + " would drop the object from the file. Delete the object instead.");
    }
    List<Tag> dropped = commonTags().stream().filter(tag -> !wanted.contains(tag)).toList();
    context
        .document
        .commands()
        .edit(
            "Set Tags",
            objects,
            object -> {
              dropped.forEach(object::removeTag);
              wanted.forEach(object::addTag);
            });
  }

  @SuppressWarnings("unchecked") // The controls write values of the type that they read.
  private <T> SelectedValues values(
      String path, String label, Function<GameObject, T> read, BiConsumer<GameObject, T> write) {
    Function<GameObject, SelectedValues.Accessor> accessorOf =
        object ->
            new SelectedValues.Accessor(
                () -> read.apply(object),
                value ->
                    context
                        .document
                        .commands()
                        .edit(
                            label,
                            List.of(object),
                            same -> write.accept(object, (T) Objects.requireNonNull(value))));
    return new SelectedValues(
        path,
        objects.stream().map(accessorOf).toList(),
        writes -> context.port.asOneEdit(label, writes));
  }
}
