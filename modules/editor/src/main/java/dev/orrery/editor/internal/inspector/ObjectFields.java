package dev.orrery.editor.internal.inspector;

import com.formdev.flatlaf.FlatClientProperties;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import dev.orrery.world.Tag;
import dev.orrery.world.Transform;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The rows that every object has: its name, key, tags and transform. */
final class ObjectFields {
  private static final List<String> AXES = List.of("x", "y", "z");

  private final Document document;
  private final Form form;
  private final GameObject object;

  ObjectFields(Document document, Form form, GameObject object) {
    this.document = document;
    this.form = form;
    this.object = object;
  }

  void addLabels() {
    Form.Row title = form.row("", 0);
    JCheckBox enabled =
        title.check(
            "enabled",
            object::isEnabled,
            on -> edit(on ? "Enable" : "Disable", () -> object.setEnabled(on)));
    enabled.setToolTipText("Enabled");
    title.putLeft(enabled);
    title.put(title.text("name", object::name, name -> edit("Rename", () -> object.setName(name))));

    Form.Row key = form.row("Key", 0);
    TextInput keyField =
        key.text(
            "key",
            () -> Objects.toString(object.key(), ""),
            typed -> edit("Set Key", () -> object.setKey(typed.isBlank() ? null : typed.strip())));
    keyField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "unique, for findByKey");
    key.put(keyField);

    Form.Row tags = form.row("Tags", 0);
    TextInput tagField =
        tags.text(
            "tags",
            () -> object.tags().stream().map(Tag::name).collect(Collectors.joining(", ")),
            this::setTags);
    tagField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "separated by commas");
    tags.put(tagField);

    form.watch(() -> document.prefabOf(object));
    AssetPath prefab = document.prefabOf(object);
    if (prefab != null) {
      JLabel link = Widgets.label(prefab.path(), Theme.ACCENT);
      link.setPreferredSize(new Dimension(10, 22));
      link.setToolTipText(Widgets.defused(prefab.path()));
      form.row("Prefab", 0).put(link);
    }
  }

  void addTransform() {
    Transform transform = object.transform();
    addVector("Position", 0.05, () -> transform.position(new Vector3f()), transform::setPosition);
    addVector("Rotation", 0.5, this::degrees, this::setDegrees);
    addVector("Scale", 0.01, () -> transform.scale(new Vector3f()), transform::setScale);
    Form.Row smooth = form.row("Interpolate", 0);
    smooth.put(
        smooth.check(
            "interpolate",
            transform::isInterpolated,
            on -> edit("Set Interpolation", () -> transform.setInterpolated(on))));
  }

  private void addVector(
      String label, double perPixel, Supplier<Vector3f> read, Consumer<Vector3f> write) {
    List<NumberFields.Source> sources = new ArrayList<>();
    for (String name : AXES) {
      int axis = sources.size();
      sources.add(
          new NumberFields.Source(
              label + "." + name,
              PropertyType.Kind.FLOAT,
              perPixel,
              () -> read.get().get(axis),
              value ->
                  edit(
                      "Set " + label,
                      () -> write.accept(read.get().setComponent(axis, Numbers.finite(value))))));
    }
    new NumberFields(document.history()).addVector(form.row(label, 0), AXES, sources);
  }

  private Vector3f degrees() {
    Quaternionf rotation = object.transform().rotation(new Quaternionf());
    Vector3f angles =
        rotation.x == 0 && rotation.y == 0
            ? new Vector3f(0, 0, object.transform().rotationZ())
            : rotation.getEulerAnglesXYZ(new Vector3f());
    for (int axis = 0; axis < 3; axis++) {
      // The trip through a quaternion would show 30 as 29.999998.
      angles.setComponent(axis, (float) Math.round(Math.toDegrees(angles.get(axis)) * 1000) / 1000);
    }
    return angles;
  }

  private void setDegrees(Vector3f degrees) {
    object
        .transform()
        .setRotationZ(0)
        .rotateX(radians(degrees.x))
        .rotateY(radians(degrees.y))
        .rotateZ(radians(degrees.z));
  }

  private static float radians(float degrees) {
    return (float) Math.toRadians(degrees);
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
    edit(
        "Set Tags",
        () -> {
          object.tags().stream().filter(tag -> !wanted.contains(tag)).forEach(object::removeTag);
          wanted.forEach(object::addTag);
        });
  }

  private void edit(String label, Runnable change) {
    document.commands().edit(label, List.of(object), same -> change.run());
  }
}
