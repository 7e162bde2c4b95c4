package dev.orrery.editor.internal.window;

import dev.orrery.editor.internal.port.PrefabCommands;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import java.awt.Color;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** The bar above the viewport that names the open prefab and leads back to its scene. */
final class PrefabBar {
  private final PrefabCommands prefabs;
  private final FileActions files;
  private final Viewport viewport;
  private final JLabel trail = Widgets.label("", Theme.TEXT);
  private final JPanel bar;

  /** For each waiting scene, what brings its view back. */
  private final Deque<Runnable> views = new ArrayDeque<>();

  PrefabBar(PrefabCommands prefabs, FileActions files, Viewport viewport, StatusBar status) {
    this.prefabs = prefabs;
    this.files = files;
    this.viewport = viewport;
    trail.setName("prefab trail");
    trail.setIcon(Glyph.PREFAB.icon(Theme.ACCENT));
    JComponent back = Widgets.button("Back", () -> status.attempt(files::back));
    bar = Widgets.padded(Widgets.line(null, trail, back), 4, 10);
    bar.setOpaque(true);
    bar.setBackground(new Color(0x24364f));
    bar.setVisible(false);
  }

  JComponent component() {
    return bar;
  }

  /** Follows the document into a prefab or out of it. Call it whenever another file is shown. */
  void fileChanged() {
    List<String> names = new ArrayList<>(prefabs.waitingNames());
    while (views.size() > names.size()) {
      views.pop().run();
    }
    if (views.size() < names.size()) {
      views.push(viewport.rememberView());
      viewport.frameScene();
    }
    bar.setVisible(!names.isEmpty());
    names.add(files.name());
    trail.setText(String.join("  ›  ", names));
  }
}
