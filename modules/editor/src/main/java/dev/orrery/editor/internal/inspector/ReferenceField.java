package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.hierarchy.Walk;
import dev.orrery.editor.internal.widget.ComponentNames;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Picker;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.Scenes;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;

/** A reference to an object or a component, chosen from a list of those that fit. */
final class ReferenceField {
  private final Document document;
  private final Row row;
  private final FieldModel model;

  ReferenceField(Document document, Row row, FieldModel model) {
    this.document = document;
    this.row = row;
    this.model = model;
  }

  void addTo(Form form) {
    JButton button = Widgets.plain(new JButton(Glyph.OBJECT.icon(Theme.MUTED)));
    button.setName(model.path());
    button.setHorizontalAlignment(SwingConstants.LEFT);
    button.setMargin(new Insets(2, 6, 2, 6));
    button.addActionListener(
        event ->
            Picker.show(
                button,
                choices(
                    model.type(), value -> row.attempt(() -> model.values().set(value)), true)));
    JButton visit =
        Widgets.button(Glyph.MARKER, "Select this object", row.editAction(this::selectTarget));
    form.onRefresh(
        () -> {
          GameObject target = target();
          boolean mixed = model.values().common(Optional::ofNullable) == null;
          String name =
              target == null ? "None" : Widgets.nameOf(target) + typeOf(model.values().first());
          button.setText(mixed ? TextInput.MIXED : name);
          button.setToolTipText(Widgets.notHtml(button.getText()));
          visit.setEnabled(!mixed && target != null);
        });
    row.put(Widgets.line(null, button, visit));
  }

  /** Lists what a reference of a type could point at. */
  List<Picker.Choice> choices(
      PropertyType type, Consumer<@Nullable Object> pick, boolean withNone) {
    List<Picker.Choice> choices = new ArrayList<>();
    if (withNone) {
      choices.add(
          new Picker.Choice(
              "None", Glyph.REMOVE.icon(Theme.MUTED), () -> pick.accept(type.defaultValue())));
    }
    Icon icon = Glyph.OBJECT.icon(Theme.MUTED);
    Walk.over(
        document.roots(),
        (object, depth) -> {
          if (object.hasTag(Scenes.UNSAVED)) {
            return false;
          }
          GameObject parent = object.parent();
          String name =
              Widgets.nameOf(object) + (parent == null ? "" : "  in " + Widgets.nameOf(parent));
          List<?> targets =
              switch (type.kind()) {
                case COMPONENT -> object.components(type.javaType());
                case OBJECT_ID -> List.of(object.id());
                default -> List.of(object);
              };
          for (int i = 0; i < targets.size(); i++) {
            Object target = targets.get(i);
            choices.add(
                new Picker.Choice(
                    (targets.size() == 1 ? name : name + " #" + (i + 1)) + typeOf(target),
                    icon,
                    () -> pick.accept(target)));
          }
          return true;
        });
    return choices;
  }

  /** Names a component's type, unless the field's own type already tells it. */
  private String typeOf(@Nullable Object target) {
    return target instanceof Component && model.type().javaType() == Component.class
        ? ": " + ComponentNames.of(document, UserClass.of(target))
        : "";
  }

  private void selectTarget() {
    GameObject target = target();
    if (target != null) {
      document.selection().set(List.of(target));
    }
  }

  private @Nullable GameObject target() {
    Object value = model.values().first();
    if (value instanceof Long id) {
      return document.world().find(id);
    }
    if (value instanceof Component component) {
      return component.isAlive() ? component.owner() : null;
    }
    return value instanceof GameObject object && object.isAlive() ? object : null;
  }
}
