package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.widget.Attempts;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Picker;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.Property;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.spi.UserClass;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import org.jspecify.annotations.Nullable;

/** Shows the object that was chosen last, with a section for each of its components. */
public final class InspectorPanel {
  private final Document document;
  private final Attempts attempts;
  private final Map<String, Integer> pages = new HashMap<>();
  private final Set<String> folded = new HashSet<>();
  private final JScrollPane scroller = Widgets.scrolling(new JPanel());
  private Form form = new Form();
  private long shownId;

  public InspectorPanel(Document document, Attempts attempts) {
    this.document = document;
    this.attempts = attempts;
    scroller.setName("inspector");
    scroller.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    rebuild();
  }

  public JComponent component() {
    return scroller;
  }

  /** Catches up with the document, and with what game code has done. */
  public void refresh() {
    if (!form.refresh()) {
      rebuild();
    }
  }

  private void rebuild() {
    GameObject object = document.selection().lead();
    long id = object == null ? 0 : document.idOf(object);
    Point scrolled = id == shownId ? scroller.getViewport().getViewPosition() : new Point();
    if (id != shownId) {
      pages.clear();
    }
    shownId = id;
    if (form.isAncestorOf(
        KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner())) {
      // Or the focus would go to the next text field, which would then swallow shortcuts.
      scroller.requestFocusInWindow();
    }
    form = new Form();
    form.watch(document.selection()::lead);
    if (object == null) {
      form.addWide(
          Widgets.label("Select an object to inspect it.", Theme.MUTED), new Insets(12, 12, 0, 12));
    } else {
      describe(object);
    }
    form.finish();
    scroller.setViewportView(form);
    scroller.validate();
    scroller.getVerticalScrollBar().setValue(scrolled.y);
  }

  private void describe(GameObject object) {
    // A data component is a new record after each change, so only its class says that it is the
    // same.
    form.watch(
        () ->
            document.components(object).stream()
                .map(held -> held instanceof Record ? held.getClass() : held)
                .toList());
    form.watch(() -> Set.copyOf(folded));
    form.addWide(new JPanel(null), new Insets(6, 0, 0, 0));
    ObjectFields own = new ObjectFields(document, form, object);
    own.addLabels();
    if (addHeader("Transform", Glyph.MOVE, null)) {
      own.addTransform();
    }
    List<Object> components = document.components(object);
    Map<Class<?>, Integer> seen = new HashMap<>();
    for (int i = 0; i < components.size(); i++) {
      addComponent(object, i, seen.merge(UserClass.of(components.get(i)), 1, Integer::sum));
    }
    JButton add = Widgets.button("Add Component", () -> {});
    add.setIcon(Glyph.ADD.icon());
    add.addActionListener(event -> Picker.show(add, addable(object)));
    form.addWide(add, new Insets(14, 24, 14, 24));
  }

  private void addComponent(GameObject object, int index, int ordinal) {
    Object component = document.components(object).get(index);
    String name = document.nameOf(UserClass.of(component)) + (ordinal == 1 ? "" : "#" + ordinal);
    JButton remove =
        Widgets.button(
            Glyph.REMOVE,
            "Remove " + name,
            () -> attempts.attempt(() -> document.commands().removeComponent(object, component)));
    JCheckBox enabled =
        component instanceof Component instance ? enabledSwitch(object, instance, name) : null;
    if (!addHeader(
        name,
        component instanceof Record ? Glyph.DATA : Glyph.COMPONENT,
        Widgets.line(enabled, null, remove))) {
      return;
    }
    Fields fields = new Fields(document, form, pages);
    try {
      for (Property property : document.typeOf(UserClass.of(component)).properties()) {
        Slot slot =
            new Slot(
                name + "." + property.name(),
                property.type(),
                () -> property.get(current(object, component)),
                value -> document.commands().set(object, component, property, value));
        fields.add(Widgets.title(property.name()), slot, 0);
      }
    } catch (SceneException unsavable) {
      form.addWide(
          Widgets.paragraph(Widgets.messageOf(unsavable), Theme.YELLOW), new Insets(2, 10, 2, 8));
    }
  }

  private Object current(GameObject object, Object component) {
    return component instanceof Record && object.isAlive() && object.world() == document.world()
        ? document.components(object).stream()
            .filter(UserClass.of(component)::isInstance)
            .findFirst()
            .orElse(component)
        : component;
  }

  private JCheckBox enabledSwitch(GameObject object, Component component, String name) {
    JCheckBox box = new JCheckBox();
    box.setName(name + " enabled");
    box.setToolTipText("Enabled");
    box.setOpaque(false);
    box.addActionListener(
        event -> {
          boolean on = box.isSelected();
          attempts.attempt(
              () ->
                  document
                      .commands()
                      .edit(
                          (on ? "Enable " : "Disable ") + name,
                          List.of(object),
                          owner -> component.setEnabled(on)));
        });
    form.follow(() -> box.setSelected(component.isEnabled()));
    return box;
  }

  /** Adds a section's title bar, and says whether the section is open. */
  private boolean addHeader(String name, Glyph glyph, @Nullable JComponent controls) {
    boolean open = !folded.contains(name);
    JLabel title = Widgets.label(name, Theme.TEXT);
    title.setIcon(glyph.icon(glyph == Glyph.DATA ? Theme.GREEN : Theme.ACCENT));
    title.setIconTextGap(6);
    title.setFont(title.getFont().deriveFont(Font.BOLD));
    title.setPreferredSize(new Dimension(10, 22));
    JPanel bar =
        Widgets.padded(
            Widgets.line(
                new JLabel((open ? Glyph.OPEN : Glyph.CLOSED).icon(Theme.MUTED)), title, controls),
            2,
            6);
    bar.setOpaque(true);
    bar.setBackground(Theme.RAISED);
    bar.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            TextInput.commitFocused();
            if (!folded.remove(name)) {
              folded.add(name);
            }
            refresh();
          }
        });
    form.addWide(bar, new Insets(6, 0, open ? 4 : 0, 0));
    return open;
  }

  private List<Picker.Choice> addable(GameObject object) {
    List<Object> present = document.components(object);
    return document.componentTypes().stream()
        .filter(type -> !type.isRecord() || present.stream().noneMatch(type::isInstance))
        .map(
            type ->
                new Picker.Choice(
                    document.nameOf(type),
                    type.isRecord()
                        ? Glyph.DATA.icon(Theme.GREEN)
                        : Glyph.COMPONENT.icon(Theme.ACCENT),
                    () -> attempts.attempt(() -> document.commands().addComponent(object, type))))
        .sorted(Comparator.comparing(Picker.Choice::text, String.CASE_INSENSITIVE_ORDER))
        .toList();
  }
}
