package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Header;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.panel.OverrideMenu;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.spi.prefab.PrefabOverride;
import dev.orrery.scene.spi.prefab.PrefabOverride.Kind;
import java.awt.Color;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;

/**
 * Marks the rows and sections in which an instance differs from its prefab. A mark is a button
 * whose menu has Revert and Apply. A right-click on the label opens the same menu.
 */
final class OverrideMarks {
  private final InspectorContext context;
  private final Form form;
  private final Overrides overrides;

  OverrideMarks(InspectorContext context, Form form, Overrides overrides) {
    this.context = context;
    this.form = form;
    this.overrides = overrides;
  }

  /** Marks a row that shows fields of the object itself, such as {@code position}. */
  void markOwn(Row row, String title, String... fields) {
    markRow(
        row,
        title,
        override ->
            override.kind() == Kind.FIELD
                && override.component() == null
                && List.of(fields).contains(override.name()));
  }

  void markField(Row row, Section section, String field) {
    markRow(
        row,
        Widgets.title(field),
        override ->
            override.kind() == Kind.FIELD
                && override.name().equals(field)
                && isOn(override, section));
  }

  void markComponent(Header header, Section section) {
    Supplier<List<PrefabOverride>> own = () -> overrides.matching(each -> isOn(each, section));
    JLabel added = Widgets.padded(Widgets.label("Added", Theme.GREEN), 0, 4);
    added.setName(section.name() + " added");
    JButton button = menuButton(section.name(), own, header, header.title);
    header.addButton(added);
    header.addButton(button);
    form.onRefresh(
        () -> {
          List<PrefabOverride> now = own.get();
          added.setVisible(now.stream().anyMatch(each -> each.kind() == Kind.ADDED_COMPONENT));
          button.setVisible(!now.isEmpty());
        });
  }

  /** Adds a row if the objects were added to an instance, and are not its prefab's. */
  void addAddedObjectRow() {
    addRows(override -> override.kind() == Kind.ADDED_OBJECT);
  }

  /** Adds a row for each override that has no field or section to be marked on. */
  void addOtherRows() {
    addRows(
        override ->
            switch (override.kind()) {
              case REMOVED_COMPONENT, REMOVED_OBJECT, CHILD_ORDER, UNUSED -> true;
              case FIELD, ADDED_COMPONENT, ADDED_OBJECT -> false;
            });
  }

  private void addRows(Predicate<PrefabOverride> kinds) {
    Supplier<List<String>> texts =
        () -> overrides.matching(kinds).stream().map(OverrideMarks::describe).distinct().toList();
    form.rebuildOnChange(texts::get);
    for (String text : texts.get()) {
      Supplier<List<PrefabOverride>> own =
          () -> overrides.matching(kinds.and(each -> describe(each).equals(text)));
      Color color = own.get().get(0).kind() == Kind.ADDED_OBJECT ? Theme.GREEN : Theme.ACCENT;
      JComponent label = Widgets.padded(Widgets.paragraph(text, color), 3, 0);
      Row row = form.row("", 0).compact();
      row.put(label);
      row.markWhile(() -> true, menuButton(text, own, label));
    }
  }

  private static String describe(PrefabOverride override) {
    return switch (override.kind()) {
      case ADDED_OBJECT -> "Added Object";
      case REMOVED_COMPONENT -> "Removed " + override.name();
      case REMOVED_OBJECT -> "Removed Child " + override.name();
      case CHILD_ORDER -> "Order of Children";
      case UNUSED -> "Unused Overrides";
      case FIELD, ADDED_COMPONENT -> override.label();
    };
  }

  private void markRow(Row row, String title, Predicate<PrefabOverride> test) {
    Supplier<List<PrefabOverride>> own = () -> overrides.matching(test);
    row.markWhile(() -> !own.get().isEmpty(), menuButton(title, own, row.label));
  }

  /** An object has at most one data component of a class, and it is a new record after an edit. */
  private static boolean isOn(PrefabOverride override, Section section) {
    Object component = override.component();
    return component instanceof Record
        ? component.getClass() == section.type()
        : section.members().stream().anyMatch(member -> member.first() == component);
  }

  private JButton menuButton(
      String title, Supplier<List<PrefabOverride>> own, JComponent... rightClickable) {
    JButton button = Widgets.flat(new JButton(Glyph.UNDO.icon(Theme.ACCENT)));
    button.setName(title + " override");
    button.setToolTipText("Differs from the prefab. Click to revert or apply");
    button.addActionListener(event -> showMenu(button, 0, button.getHeight(), title, own));
    MouseAdapter rightClick =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            showIfAsked(event);
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            showIfAsked(event);
          }

          private void showIfAsked(MouseEvent event) {
            if (event.isPopupTrigger()) {
              showMenu(event.getComponent(), event.getX(), event.getY(), title, own);
            }
          }
        };
    for (JComponent each : rightClickable) {
      each.addMouseListener(rightClick);
    }
    return button;
  }

  private void showMenu(
      java.awt.Component on, int x, int y, String title, Supplier<List<PrefabOverride>> own) {
    TextInput.commitFocused();
    JPopupMenu menu = new JPopupMenu();
    OverrideMenu.addTo(menu, context.document, context.attempts, title, own);
    if (menu.getComponentCount() > 0) {
      menu.show(on, x, y);
    }
  }
}
