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

  static void add(Context context, Form form, Row row, Slot slot) {
    Cells cells = slot.cells();
    List<String> fileTypes = slot.style().fileTypes();
    Consumer<@Nullable AssetPath> set = path -> row.clicked(() -> cells.set(path)).run();
    TextInput text =
        row.text(
                slot.path(),
                () -> cells.common(value -> Objects.toString(value, "")),
                typed -> cells.set(typed.isBlank() ? null : new AssetPath(typed.strip())))
            .withHint("None");
    JButton browse = Widgets.button(Glyph.SEARCH, "Choose " + slot.path(), () -> {});
    browse.setToolTipText("Choose a file");
    Icon search = browse.getIcon();
    form.follow(
        () ->
            browse.setIcon(
                cells.common(Optional::ofNullable) != null
                        && cells.first() instanceof AssetPath path
                    ? context.assets.thumbnail(path)
                    : search));
    JPanel field = Widgets.line(null, text, browse);
    browse.addActionListener(event -> context.assets.show(field, fileTypes, set));
    if (!slot.style().readOnly()) {
      AssetDrop.accept(field, fileTypes, set::accept);
    }
    row.put(field);
  }
}
