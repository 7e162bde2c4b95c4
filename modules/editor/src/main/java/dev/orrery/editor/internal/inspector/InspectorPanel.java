package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Header;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.ComponentNames;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Picker;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.world.GameObject;
import java.awt.EventQueue;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;

/** Shows the selected objects, with a section for each component that all of them have. */
public final class InspectorPanel {
  private final Document document;
  private final InspectorContext context;
  private final JScrollPane scroller = Widgets.scrolling(new JPanel());
  private Form form = new Form();
  private List<ComponentFields> components = List.of();
  private List<Long> shownIds = List.of();
  private int checkedRevision;

  public InspectorPanel(Document document, Attempts attempts) {
    this.document = document;
    context = new InspectorContext(document, attempts);
    scroller.setName("inspector");
    // The form's height depends on its width.
    scroller
        .getViewport()
        .addComponentListener(
            new ComponentAdapter() {
              @Override
              public void componentResized(ComponentEvent event) {
                form.revalidate();
              }
            });
    rebuild();
  }

  public JComponent component() {
    return scroller;
  }

  /** Shows the present values, including those that game code has changed. */
  public void refresh() {
    context.problems.refresh();
    if (form.refresh()) {
      if (checkedRevision != context.problems.revision()) {
        showProblems();
      }
    } else if (form.isAncestorOf(focusOwner())) {
      // A click elsewhere may have asked for the focus, which must arrive there first.
      EventQueue.invokeLater(this::rebuildIfOutdated);
    } else {
      rebuild();
    }
  }

  private void rebuildIfOutdated() {
    try {
      if (scroller.isDisplayable() && !form.refresh()) {
        rebuild();
      }
    } catch (RuntimeException fromGameCode) {
      document.notices().report(fromGameCode);
    }
  }

  private static java.awt.@Nullable Component focusOwner() {
    return KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
  }

  private void rebuild() {
    List<GameObject> objects = new ArrayList<>(document.selection().objects());
    Collections.reverse(objects);
    List<Long> ids = objects.stream().map(document::idOf).toList();
    boolean same = ids.equals(shownIds);
    Point scrolled = same ? scroller.getViewport().getViewPosition() : new Point();
    if (!same) {
      context.pages.clear();
    }
    shownIds = ids;
    java.awt.Component focused = focusOwner();
    String focusedName = null;
    if (focused != null && form.isAncestorOf(focused)) {
      focusedName = focused.getName();
      // Or the focus would go to the next text field, which would then swallow shortcuts.
      scroller.requestFocusInWindow();
    }
    form = new Form();
    components = new ArrayList<>();
    form.rebuildOnChange(document.selection()::objects);
    form.addWide(new JPanel(null), new Insets(4, 0, 0, 0));
    if (objects.isEmpty()) {
      form.addText("Select an object to inspect it.", Theme.MUTED);
    } else {
      describe(objects);
    }
    showProblems();
    scroller.setViewportView(form);
    scroller.validate();
    scroller.getVerticalScrollBar().setValue(scrolled.y);
    if (same && focusedName != null) {
      form.focus(focusedName);
    }
  }

  private void showProblems() {
    checkedRevision = context.problems.revision();
    form.showProblems(components.stream().flatMap(each -> each.faults().stream()).toList());
  }

  private void describe(List<GameObject> objects) {
    // A data component is a new record after each change, so it is compared by its class.
    form.rebuildOnChange(
        () ->
            objects.stream()
                .map(
                    object ->
                        document.components(object).stream()
                            .map(held -> held instanceof Record ? held.getClass() : held)
                            .toList())
                .toList());
    form.rebuildOnChange(() -> Set.copyOf(context.collapsed));
    if (objects.size() > 1) {
      form.addText(objects.size() + " objects are selected.", Theme.TEXT).setName("selected");
    }
    boolean playing = document.play().isActive();
    boolean readOnly = !playing && objects.stream().anyMatch(context.port::isSpawned);
    if (readOnly) {
      form.addText(
              "This is made by a map or by game code, and is not saved. To change it, edit what makes it.",
              Theme.YELLOW)
          .setName("read-only");
    }
    Overrides overrides = new Overrides(context, objects);
    OverrideMarks marks = new OverrideMarks(context, form, overrides);
    FieldStyle style = readOnly ? FieldStyle.READ_ONLY : FieldStyle.PLAIN;
    ObjectFields own = new ObjectFields(context, form, objects, marks, style);
    own.addLabels();
    new PrefabRow(context, form, overrides).add(objects, !playing && !readOnly);
    marks.addAddedObjectRow();
    addHeader("Transform", Glyph.MOVE);
    if (!context.collapsed.contains("Transform")) {
      own.addTransform();
    }
    List<String> notShared = new ArrayList<>();
    for (Section section : Section.of(document, objects)) {
      if (section.members().size() == objects.size()) {
        addSection(new ComponentFields(context, form, section, marks, style), section);
      } else {
        notShared.add(section.name());
      }
    }
    marks.addOtherRows();
    if (!notShared.isEmpty()) {
      String names = String.join(", ", notShared);
      form.addText(
              "Only some of the objects have these, so they are not shown: " + names + ".",
              Theme.MUTED)
          .setName("not shared");
    }
    if (readOnly) {
      form.setReadOnly();
      return;
    }
    JButton add = Widgets.button("Add Component", () -> {});
    add.setIcon(Glyph.ADD.icon());
    add.addActionListener(event -> Picker.show(add, addable(objects)));
    form.addWide(add, new Insets(14, 10, 14, 8));
  }

  private void addSection(ComponentFields fields, Section section) {
    components.add(fields);
    fields.addTo(
        addHeader(section.name(), section.type().isRecord() ? Glyph.DATA : Glyph.COMPONENT));
    if (!context.collapsed.contains(section.name())) {
      fields.addFields();
    }
  }

  private Header addHeader(String name, Glyph glyph) {
    boolean open = !context.collapsed.contains(name);
    Header header =
        new Header(
            name,
            (open ? Glyph.OPEN : Glyph.CLOSED).icon(Theme.MUTED),
            glyph.icon(glyph == Glyph.DATA ? Theme.GREEN : Theme.ACCENT),
            () -> {
              TextInput.commitFocused();
              if (!context.collapsed.remove(name)) {
                context.collapsed.add(name);
              }
              refresh();
            });
    form.addWide(header, new Insets(6, 0, open ? 4 : 0, 0));
    return header;
  }

  private List<Picker.Choice> addable(List<GameObject> objects) {
    return document.componentTypes().stream()
        .filter(type -> objects.stream().anyMatch(object -> canTake(object, type)))
        .map(
            type ->
                new Picker.Choice(
                    ComponentNames.of(document, type),
                    type.isRecord()
                        ? Glyph.DATA.icon(Theme.GREEN)
                        : Glyph.COMPONENT.icon(Theme.ACCENT),
                    () -> context.attempts.attempt(() -> add(objects, type))))
        .sorted(Comparator.comparing(Picker.Choice::text, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }

  private boolean canTake(GameObject object, Class<?> type) {
    return !type.isRecord() || document.components(object).stream().noneMatch(type::isInstance);
  }

  private void add(List<GameObject> objects, Class<?> type) {
    context.port.asOneEdit(
        "Add " + ComponentNames.of(document, type),
        () ->
            objects.stream()
                .filter(object -> canTake(object, type))
                .forEach(object -> document.commands().addComponent(object, type)));
    // The new section is at the end, perhaps out of sight.
    rebuild();
    scroller.getVerticalScrollBar().setValue(form.getHeight());
  }
}
