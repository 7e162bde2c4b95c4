package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.assets.AssetDrop;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The path of an asset, which can be typed, picked from a list, or dropped on the field. */
final class AssetField {
  private AssetField() {}

  static void add(InspectorContext context, Form form, Row row, FieldModel model) {
    SelectedValues values = model.values();
    List<String> fileTypes = model.style().fileTypes();
    Consumer<@Nullable AssetPath> set = path -> row.editAction(() -> values.set(path)).run();
    TextInput text =
        row.text(
                model.path(),
                () -> values.common(value -> Objects.toString(value, "")),
                typed -> values.set(typed.isBlank() ? null : new AssetPath(typed.strip())))
            .withHint("None");
    JButton browse = Widgets.button(Glyph.SEARCH, "Choose " + model.path(), () -> {});
    browse.setToolTipText("Choose a file");
    Icon search = browse.getIcon();
    form.onRefresh(
        () ->
            browse.setIcon(
                values.common(Optional::ofNullable) != null
                        && values.first() instanceof AssetPath path
                    ? context.assets.thumbnail(path)
                    : search));
    JPanel field = Widgets.line(null, text, browse);
    browse.addActionListener(event -> context.assets.show(field, fileTypes, set));
    if (!model.style().readOnly()) {
      AssetDrop.accept(field, fileTypes, set);
    }
    row.put(field);
  }
}
