package dev.orrery.editor.internal.hierarchy;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.scene.spi.edit.PrefabEditing;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.world.GameObject;
import java.awt.Color;

/** What a row shows of its object's place in a prefab instance. */
enum Mark {
  NONE(Theme.TEXT, ""),
  INHERITED(Theme.ACCENT, ""),
  OVERRIDDEN(Theme.ACCENT, ""),
  ADDED(Theme.GREEN, "+ "),
  MISSING(Theme.RED, "");

  final Color color;
  final String prefix;

  Mark(Color color, String prefix) {
    this.color = color;
    this.prefix = prefix;
  }

  /** The root of an instance is overridden if anything in it is, since its rows may be closed. */
  static Mark of(GameObject object, Document document) {
    SceneEditing editing = Internals.of(document).editing();
    PrefabEditing prefabs = editing.prefabs();
    if (prefabs.isPlaceholder(object)) {
      return MISSING;
    }
    // In play every value moves, so marks would only flicker.
    if (document.play().isActive()) {
      return editing.instanceRootOf(object) == null ? NONE : INHERITED;
    }
    return switch (prefabs.statusOf(object)) {
      case PLAIN -> NONE;
      case ADDED -> ADDED;
      case OVERRIDDEN -> OVERRIDDEN;
      case INHERITED ->
          editing.prefabOf(object) != null && !prefabs.overridesOfInstance(object).isEmpty()
              ? OVERRIDDEN
              : INHERITED;
    };
  }
}
