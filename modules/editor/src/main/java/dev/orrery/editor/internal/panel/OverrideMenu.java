package dev.orrery.editor.internal.panel;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.world.AssetPath;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** The menu items that revert and apply overrides. */
public final class OverrideMenu {
  private OverrideMenu() {}

  /**
   * Adds Revert, and an Apply for each prefab that the overrides can go to. It adds nothing if
   * there are no overrides, or during play. Call it each time a menu opens.
   *
   * @param what names the overrides, such as "Speed"
   * @param overrides is asked again when an item is chosen, since a half-typed field may have been
   *     committed by then
   */
  public static void addTo(
      JPopupMenu menu,
      Document document,
      Attempts attempts,
      String what,
      Supplier<List<PrefabOverride>> overrides) {
    PrefabCommands prefabs = Internals.of(document).prefabs();
    List<PrefabOverride> now = prefabs.canEdit() ? overrides.get() : List.of();
    if (now.isEmpty()) {
      return;
    }
    menu.add(
        item("revert item", "Revert " + what, attempts, () -> prefabs.revert(overrides.get())));
    for (AssetPath prefab : prefabs.applyTargets(now)) {
      menu.add(
          item(
              "apply item",
              "Apply " + what + " to " + prefab.path().replaceFirst(".*/", ""),
              attempts,
              () -> prefabs.apply(overrides.get(), prefab)));
    }
  }

  private static JMenuItem item(String name, String text, Attempts attempts, Runnable action) {
    JMenuItem item = Widgets.plain(new JMenuItem());
    item.setName(name);
    item.setText(text);
    item.addActionListener(event -> attempts.attempt(action));
    return item;
  }
}
