package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Header;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import dev.orrery.world.GameObject;
import java.util.List;

/** Shows the prefab of an instance. */
final class OverrideMarks {
  private final Context context;
  private final Form form;
  private final List<GameObject> objects;

  OverrideMarks(Context context, Form form, List<GameObject> objects) {
    this.context = context;
    this.form = form;
    this.objects = objects;
  }

  void addPrefabRow() {
    form.watch(() -> context.document.prefabOf(objects.get(0)));
    AssetPath prefab = context.document.prefabOf(objects.get(0));
    if (prefab != null && objects.size() == 1) {
      form.row("Prefab", 0).put(Widgets.paragraph(prefab.path(), Theme.ACCENT));
    }
  }

  void markOwn(Row row, String... fields) {}

  void markField(Row row, Section section, String field) {}

  void markComponent(Header header, Section section) {}

  void addRemoved() {}
}
