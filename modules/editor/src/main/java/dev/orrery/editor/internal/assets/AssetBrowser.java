package dev.orrery.editor.internal.assets;

import com.google.common.util.concurrent.Futures;
import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.viewport.Viewport;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.AssetPath;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.ListCellRenderer;
import javax.swing.ListSelectionModel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;

/** Lists the game's files with their pictures, and reloads those that change on disk. */
public final class AssetBrowser {
  private static final int WATCH_MILLIS = 500;
  private static final int LIST_MILLIS = 2000;
  private static final int PICTURE = 32;

  private final Document document;
  private final AssetWatcher watcher;
  private final Thumbnails thumbnails;
  private final AssetGestures gestures;
  private final JList<AssetPath> list;
  private final JTextField search;
  private final JTextArea hint = Widgets.paragraph("", Theme.MUTED);
  private final JPanel panel = new JPanel(new BorderLayout());
  private final Timer watching;
  private final Timer listing;

  private List<AssetPath> all = List.of();

  /** Counts the listings that were started, so that a late one cannot replace a newer one. */
  private int listings;

  /** {@code open} is given a scene or prefab, and its file unless it is inside a jar. */
  public AssetBrowser(
      Document document,
      Viewport viewport,
      Attempts attempts,
      BiConsumer<AssetPath, @Nullable Path> open) {
    this.document = document;
    watcher = new AssetWatcher(document);
    thumbnails = new Thumbnails(document);
    list =
        new JList<>() {
          /** A drag carries the row that was pressed, and does not select the ones it crosses. */
          @Override
          protected void processMouseMotionEvent(MouseEvent event) {
            if (event.getID() == MouseEvent.MOUSE_DRAGGED) {
              dragged(event);
            } else {
              super.processMouseMotionEvent(event);
            }
          }
        };
    gestures =
        new AssetGestures(
            document,
            viewport,
            attempts,
            list,
            thumbnails,
            asset -> open.accept(asset, AssetFiles.of(document).fileOf(asset)));
    search = Widgets.searchField("Name, folder or type", this::showMatches);
    watching = new Timer(WATCH_MILLIS, event -> watch());
    listing = new Timer(LIST_MILLIS, event -> reload());
    listing.setRepeats(false);
    layOut();
  }

  public JComponent component() {
    return panel;
  }

  /** Starts to watch the files. */
  public void start() {
    watching.start();
    reload();
  }

  public void close() {
    watching.stop();
    listing.stop();
    listings++;
  }

  /** Lists the files again now, on another thread, and from then on every few seconds. */
  public void reload() {
    if (!watching.isRunning()) {
      return;
    }
    int number = ++listings;
    listing.stop();
    AssetFiles files = AssetFiles.of(document);
    SwingCallback.add(
        Futures.submit(() -> files.list(), ForkJoinPool.commonPool()),
        listed -> {
          if (number == listings) {
            show(listed);
          }
        },
        failure -> {
          if (number == listings) {
            document.notices().report(failure);
          }
        });
  }

  private void show(List<AssetPath> listed) {
    if (!listed.equals(all) || all.isEmpty()) {
      all = listed;
      showMatches(search.getText());
    }
    listing.restart();
  }

  private void watch() {
    watcher.poll();
    list.repaint(); // Painting a thumbnail checks its files.
  }

  private void dragged(MouseEvent event) {
    gestures.mouseDragged(event);
  }

  private void layOut() {
    list.setName("assets");
    list.setFixedCellHeight(PICTURE + 6);
    list.setFixedCellWidth(100);
    list.setAutoscrolls(false);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(rows());
    list.addMouseListener(gestures);
    Widgets.onKey(list, "ENTER", gestures::activate);
    Widgets.onKey(list, "ESCAPE", gestures::cancel);
    search.setName("asset search");
    Widgets.onKey(
        search,
        "DOWN",
        () -> {
          list.setSelectedIndex(0);
          list.requestFocusInWindow();
        });
    JPanel top = new JPanel(new BorderLayout());
    top.add(Widgets.padded(Widgets.line(null, search, null), 6, 6), BorderLayout.NORTH);
    top.add(Widgets.padded(hint, 4, 10));
    panel.add(top, BorderLayout.NORTH);
    panel.add(Widgets.scrolling(list));
  }

  private ListCellRenderer<AssetPath> rows() {
    JLabel picture = new JLabel();
    JLabel name = Widgets.label("", Theme.TEXT);
    JLabel kind = Widgets.label("", Theme.MUTED);
    kind.setFont(kind.getFont().deriveFont(11f));
    JPanel words = Widgets.padded(new JPanel(new GridLayout(2, 1)), 0, 4);
    words.setOpaque(false);
    words.add(name);
    words.add(kind);
    JPanel row = Widgets.padded(Widgets.line(picture, words, null), 3, 6);
    row.setOpaque(true);
    return (rows, asset, index, selected, focused) -> {
      picture.setIcon(thumbnails.icon(asset, PICTURE));
      name.setText(AssetNames.baseName(asset));
      String folder = AssetNames.folder(asset);
      kind.setText(AssetNames.type(asset) + (folder.isEmpty() ? "" : " in " + folder));
      row.setToolTipText(Widgets.notHtml(asset.path()));
      row.setBackground(selected ? rows.getSelectionBackground() : rows.getBackground());
      return row;
    };
  }

  private void showMatches(String typed) {
    List<String> words = Arrays.asList(typed.toLowerCase(Locale.ROOT).strip().split("\\s+", -1));
    List<AssetPath> shown =
        all.stream()
            .filter(
                asset -> words.stream().allMatch(asset.path().toLowerCase(Locale.ROOT)::contains))
            .toList();
    AssetPath selected = list.getSelectedValue();
    list.setListData(shown.toArray(AssetPath[]::new));
    list.setSelectedIndex(selected == null ? -1 : shown.indexOf(selected));
    hint.setText(
        all.isEmpty()
            ? "No files yet. Put images and maps into the asset folder, or select objects and"
                + " choose Object > Make Prefab."
            : "No file matches.");
    hint.setVisible(shown.isEmpty());
  }
}
