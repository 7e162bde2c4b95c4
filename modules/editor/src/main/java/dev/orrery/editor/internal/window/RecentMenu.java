package dev.orrery.editor.internal.window;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.files.RecentFiles;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.file.SceneException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.JMenu;
import javax.swing.JMenuItem;

/** File > Open Recent, which follows what the document opens and saves. */
final class RecentMenu {
  final JMenu menu = new JMenu("Open Recent");

  private final Document document;
  private final RecentFiles recent;
  private final Consumer<Path> open;

  RecentMenu(Document document, Consumer<Path> open) {
    this.document = document;
    this.open = open;
    recent = Internals.of(document).recentFiles();
    menu.setName("recent");
    document.addListener(
        aspect -> {
          if (aspect == Document.Aspect.FILE) {
            remember();
            fill();
          }
        });
    fill();
  }

  private void remember() {
    Path file = document.file();
    try {
      if (file != null && Files.exists(file)) {
        recent.add(file);
      }
    } catch (SceneException unwritable) {
      // The scene itself was opened or saved, so this must not look as if it had failed.
      System.getLogger(RecentMenu.class.getName())
          .log(System.Logger.Level.WARNING, unwritable.getMessage());
    }
  }

  private void fill() {
    menu.removeAll();
    for (Path file : recent.list()) {
      JMenuItem item = Widgets.plain(new JMenuItem());
      item.setText(file.getFileName() + "  –  " + file.getParent());
      item.setName(file.getFileName() + " item");
      item.addActionListener(event -> open.accept(file));
      menu.add(item);
    }
    menu.setEnabled(menu.getItemCount() > 0);
  }
}
