package dev.orrery.editor.internal.hierarchy;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.document.Play;
import dev.orrery.editor.internal.access.Internals;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import java.awt.BorderLayout;
import java.awt.EventQueue;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;
import org.jspecify.annotations.Nullable;

/** The tree with its search field, kept in step with the document's objects and selection. */
public final class HierarchyPanel {
  private final Document document;
  private final Attempts attempts;
  private final Rows rows;
  private final ObjectTree tree;
  private final JTextField search;
  private final JPanel panel = new JPanel(new BorderLayout());

  private boolean stale = true;
  private boolean syncing;
  private int countSeen;
  private @Nullable GameObject leadSeen;
  private List<GameObject> selectionSeen = List.of();

  public HierarchyPanel(Document document, Attempts attempts) {
    this.document = document;
    this.attempts = attempts;
    rows = new Rows(document);
    tree = new ObjectTree(document, rows, attempts, this::rebuild);
    search = Widgets.searchField("Search, or t:Type", this::narrow);
    search.setName("search");
    Widgets.onKey(search, "ESCAPE", () -> search.setText(""));
    Widgets.onKey(search, "DOWN", tree::requestFocusInWindow);
    tree.addListSelectionListener(event -> pushSelection());
    panel.add(Widgets.scrolling(tree));
    Internals.of(document)
        .onCodeReloaded(
            () -> {
              leadSeen = null;
              selectionSeen = List.of();
              rebuild();
            });
    document.addListener(
        aspect -> {
          if (aspect == Document.Aspect.FILE) {
            rows.followPrefabs();
          }
          stale |=
              aspect == Document.Aspect.HIERARCHY
                  || (aspect == Document.Aspect.VALUES && rows.isSearching());
        });
  }

  /** Returns the panel, with the window's commands attached. Call it once. */
  public JComponent build(Runnable create, Runnable onDoubleClick, JPopupMenu menu) {
    panel.add(
        Widgets.padded(
            Widgets.line(null, search, Widgets.button(Glyph.ADD, "Create an object", create)),
            6,
            6),
        BorderLayout.NORTH);
    tree.setComponentPopupMenu(menu);
    menu.addPopupMenuListener(
        new PopupMenuListener() {
          @Override
          public void popupMenuWillBecomeVisible(PopupMenuEvent event) {
            if (EventQueue.getCurrentEvent() instanceof MouseEvent click) {
              tree.selectForMenu(
                  SwingUtilities.convertPoint(click.getComponent(), click.getPoint(), tree));
            }
          }

          @Override
          public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {}

          @Override
          public void popupMenuCanceled(PopupMenuEvent event) {}
        });
    tree.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2
                && event.getX() < tree.getWidth() - RowRenderer.SWITCH_WIDTH) {
              onDoubleClick.run();
            }
          }
        });
    return panel;
  }

  public void focusSearch() {
    search.requestFocusInWindow();
  }

  /** Catches up with the document, and with what game code has done. */
  public void refresh() {
    Play play = document.play();
    GameObject lead = document.selection().lead();
    boolean newLead = lead != null && lead != leadSeen;
    leadSeen = lead;
    stale |= countSeen != document.world().objectCount() || (play.isActive() && !play.isPaused());
    if ((lead != null && newLead && rows.reveal(lead)) || stale) {
      rebuild();
    } else if (!document.selection().objects().equals(selectionSeen)) {
      pullSelection();
    }
    if (lead != null && newLead) {
      tree.ensureIndexIsVisible(rows.rowOf(lead));
    }
    tree.repaint();
  }

  /** Lets the user type over the name of the object selected last. */
  public void rename() {
    GameObject object = document.selection().lead();
    if (object == null) {
      return;
    }
    refresh();
    if (rows.rowOf(object) < 0) {
      search.setText("");
      rows.reveal(object);
      rebuild();
    }
    int row = rows.rowOf(object);
    tree.ensureIndexIsVisible(row);
    TextInput field = new TextInput(object::name, name -> rename(object, name), () -> {});
    field.setName("rename");
    int left = RowRenderer.indentOf(rows.depth(row)) + RowRenderer.ARROW_WIDTH + 15;
    field.setBounds(
        left,
        row * RowRenderer.HEIGHT,
        Math.max(60, tree.getWidth() - left - 4),
        RowRenderer.HEIGHT);
    Runnable close =
        () -> {
          if (field.isFocusOwner()) {
            tree.requestFocusInWindow();
          }
          tree.remove(field);
          tree.repaint();
        };
    Widgets.onKey(field, "ESCAPE", close);
    Widgets.onKey(field, "ENTER", () -> attempts.attempt(close));
    field.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            if (!event.isTemporary()) {
              close.run();
            }
          }
        });
    tree.add(field);
    field.selectAll();
    // Later, since a menu that is closing gives the focus back to where it was.
    field.requestFocusInWindow();
    EventQueue.invokeLater(field::requestFocusInWindow);
  }

  private boolean rename(GameObject object, String name) {
    try {
      document.commands().edit("Rename", List.of(object), renamed -> renamed.setName(name));
    } catch (IllegalArgumentException refused) {
      // Later, since an attempt begins by committing this very field.
      EventQueue.invokeLater(
          () ->
              attempts.attempt(
                  () -> {
                    throw refused;
                  }));
    }
    return true;
  }

  public void collapseAll() {
    rows.collapseAll();
    rebuild();
  }

  private void narrow(String typed) {
    rows.setSearch(typed);
    leadSeen = null;
    stale = true;
    // Later, so that keys typed during a slow search are taken together.
    EventQueue.invokeLater(
        () -> {
          if (stale) {
            refresh();
          }
        });
  }

  private void rebuild() {
    stale = false;
    countSeen = document.world().objectCount();
    rows.rebuild();
    pullSelection();
  }

  private void pullSelection() {
    selectionSeen = document.selection().objects();
    Set<GameObject> chosen = new HashSet<>(selectionSeen);
    ListSelectionModel model = tree.getSelectionModel();
    syncing = true;
    model.clearSelection();
    for (int row = 0; row < rows.getSize() && !chosen.isEmpty(); row++) {
      int first = row;
      while (row < rows.getSize() && chosen.remove(rows.getElementAt(row))) {
        row++;
      }
      if (row > first) {
        model.addSelectionInterval(first, row - 1);
      }
    }
    syncing = false;
  }

  private void pushSelection() {
    if (syncing) {
      return;
    }
    int lead = tree.getLeadSelectionIndex();
    List<GameObject> chosen =
        Arrays.stream(tree.getSelectedIndices())
            .boxed()
            .sorted(Comparator.comparing(row -> row == lead))
            .filter(row -> row < rows.getSize())
            .map(rows::getElementAt)
            .filter(object -> object.isAlive() && object.world() == document.world())
            .toList();
    selectionSeen = chosen;
    document.selection().set(chosen);
  }
}
