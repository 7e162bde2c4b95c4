package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.document.Document;
import dev.orrery.editor.internal.check.Fault;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Header;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.field.Help;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JCheckBox;
import org.jspecify.annotations.Nullable;

/** The controls for one {@link Section}: its switch, its remove button and its fields. */
final class ComponentFields {
  private final InspectorContext context;
  private final Document document;
  private final Form form;
  private final Section section;
  private final OverrideMarks marks;
  private final FieldStyle style;

  ComponentFields(
      InspectorContext context, Form form, Section section, OverrideMarks marks, FieldStyle style) {
    this.context = context;
    this.document = context.document;
    this.form = form;
    this.section = section;
    this.marks = marks;
    this.style = style;
  }

  void addTo(Header header) {
    Help help = section.type().getAnnotation(Help.class);
    if (help != null) {
      header.title.setToolTipText(Widgets.tooltip(help.value()));
    }
    marks.markComponent(header, section);
    if (!style.readOnly()) {
      addButtons(header);
    }
    form.addProblemsOf(section.name());
  }

  private void addButtons(Header header) {
    if (!section.type().isRecord()) {
      header.addButton(enabledSwitch());
    }
    String label = "Remove " + section.name();
    header.addButton(
        Widgets.button(
            Glyph.REMOVE,
            label,
            () ->
                editEach(
                    label,
                    member ->
                        document.commands().removeComponent(member.object(), member.component()))));
  }

  void addFields() {
    PropertyType type;
    try {
      type = document.typeOf(section.type());
    } catch (SceneException unsavable) {
      form.addText(Widgets.messageOf(unsavable), Theme.YELLOW);
      return;
    }
    new FieldRows(context, form)
        .addProperties(
            new FieldModel(
                type,
                values(
                    section.name(),
                    member -> new SelectedValues.Accessor(member::component, whole -> {})),
                style),
            index -> modelOf(type.properties().get(index)),
            0,
            (property, row) -> marks.markField(row, section, property.name()));
  }

  /** Returns what is wrong with the components, with paths as the rows have them. */
  List<Fault> faults() {
    Map<Fault, List<GameObject>> owners = new LinkedHashMap<>();
    for (Section.Member member : section.members()) {
      for (Fault fault : context.problems.faultsOf(member.component())) {
        owners.computeIfAbsent(fault, same -> new ArrayList<>()).add(member.object());
      }
    }
    List<Fault> faults = new ArrayList<>();
    owners.forEach(
        (fault, of) ->
            faults.add(
                new Fault(
                    section.name() + fault.path(),
                    prefixFor(of) + fault.message(),
                    fault.error())));
    return faults;
  }

  private String prefixFor(List<GameObject> owners) {
    if (owners.size() == section.members().size()) {
      return "";
    }
    return (owners.size() == 1 ? Widgets.nameOf(owners.get(0)) : owners.size() + " objects") + ": ";
  }

  private FieldModel modelOf(Property property) {
    return new FieldModel(
        property.type(),
        values(
            section.name() + "." + property.name(),
            member ->
                new SelectedValues.Accessor(
                    () -> property.get(member.component()), value -> set(member, property, value))),
        style);
  }

  private void set(Section.Member member, Property property, @Nullable Object value) {
    boolean playing = document.play().isActive();
    List<Fault> before = playing ? context.problems.faultsOf(member.component()) : List.of();
    document.commands().set(member.object(), member.component(), property, value);
    if (playing) {
      refuseNewError(before, context.problems.faultsOf(member.component()));
    }
  }

  /**
   * While editing, a value may be wrong on the way to being right. The running game would throw.
   */
  private static void refuseNewError(List<Fault> before, List<Fault> after) {
    for (Fault fault : after) {
      if (fault.error() && before.stream().noneMatch(old -> old.path().equals(fault.path()))) {
        throw new IllegalArgumentException(fault.message());
      }
    }
  }

  private SelectedValues values(
      String path, Function<Section.Member, SelectedValues.Accessor> accessorOf) {
    return new SelectedValues(
        path,
        section.members().stream().map(accessorOf).toList(),
        writes -> context.port.asOneEdit("Set " + path, writes));
  }

  private JCheckBox enabledSwitch() {
    JCheckBox box = new JCheckBox();
    box.setName(section.name() + " enabled");
    box.setToolTipText("Enabled");
    box.setOpaque(false);
    box.addActionListener(
        event -> {
          boolean on = box.isSelected();
          String label = (on ? "Enable " : "Disable ") + section.name();
          editEach(
              label,
              member ->
                  document
                      .commands()
                      .edit(
                          label,
                          List.of(member.object()),
                          owner -> ((Component) member.component()).setEnabled(on)));
        });
    form.onRefresh(
        () -> {
          long on =
              section.members().stream()
                  .filter(member -> ((Component) member.component()).isEnabled())
                  .count();
          Widgets.showState(box, (on > 0 && on < section.members().size()) ? null : on > 0);
        });
    return box;
  }

  private void editEach(String label, Consumer<Section.Member> edit) {
    context.attempts.attempt(
        () -> context.port.asOneEdit(label, () -> section.members().forEach(edit)));
  }
}
