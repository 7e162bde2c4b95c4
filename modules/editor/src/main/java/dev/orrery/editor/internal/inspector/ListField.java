package dev.orrery.editor.internal.inspector;

import dev.orrery.editor.internal.form.FlowPanel;
import dev.orrery.editor.internal.form.Form;
import dev.orrery.editor.internal.form.Row;
import dev.orrery.editor.internal.widget.Glyph;
import dev.orrery.editor.internal.widget.Picker;
import dev.orrery.editor.internal.widget.TextInput;
import dev.orrery.editor.internal.widget.Theme;
import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/**
 * An array, list, set or map, a page of elements at a time. Of several objects, it shows the
 * elements that all have.
 */
final class ListField {
  private static final int PAGE = 30;
  private static final List<String> AXES = List.of("x", "y");

  private final InspectorContext context;
  private final Form form;
  private final Row header;
  private final FieldModel model;

  /** How many parts make one element. */
  private final int stride;

  ListField(InspectorContext context, Form form, Row header, FieldModel model) {
    this.context = context;
    this.form = form;
    this.header = header;
    this.model = model;
    stride = model.type().kind() == Kind.MAP || model.style().points() ? 2 : 1;
  }

  /** {@code fill} gives a row the controls for a value. */
  void addElements(BiConsumer<Row, FieldModel> fill) {
    addPage(
        "item",
        this::append,
        index -> {
          Row row = stride == 2 ? form.row("Key", depth()) : indexRow(index);
          if (!isKeyed()) {
            Runnable swap = () -> model.changeParts(all -> Collections.swap(all, index, index - 1));
            addButton(row, Glyph.UP, "Move up", index, swap).setEnabled(index > 0);
          }
          addRemove(row, index);
          fill.accept(row, model.part(index * stride));
          if (stride == 2) {
            fill.accept(form.row("Value", depth() + 1), model.part(index * stride + 1));
          }
        });
  }

  void addPoints(NumberFields numbers) {
    addPage(
        "point",
        button -> model.changeParts(all -> insertPointAfter(all, (all.size() - 1) / 2)),
        index -> {
          Row row = indexRow(index).addProblemsOf(model.path() + "." + index);
          numbers.addVector(
              row,
              AXES,
              List.of(
                  NumberFields.Source.of(model.part(2 * index, index + ".x")),
                  NumberFields.Source.of(model.part(2 * index + 1, index + ".y"))));
          Runnable insert = () -> model.changeParts(all -> insertPointAfter(all, index));
          addButton(row, Glyph.ADD, "Insert after", index, insert);
          addRemove(row, index);
          if (model.style().readOnly()) {
            row.setReadOnly();
          }
        });
  }

  private void addPage(String noun, Consumer<JComponent> append, IntConsumer addElement) {
    Supplier<@Nullable Object> common =
        () -> model.values().common(value -> elementsIn(Values.count(model.type(), value)));
    form.rebuildOnChange(common);
    form.rebuildOnChange(model::minPartCount);
    form.rebuildOnChange(() -> context.pages.get(model.path()));
    int count = elementsIn(model.minPartCount());
    int first =
        Math.min(context.pages.getOrDefault(model.path(), 0), Math.max(0, count - 1) / PAGE * PAGE);
    String size = count + " " + noun + (count == 1 ? "" : "s");
    header.put(
        common.get() == null
            ? Widgets.label(TextInput.MIXED + ": " + count + " or more", Theme.MUTED)
            : Widgets.label(size, Theme.TEXT));
    JButton add = Widgets.button(Glyph.ADD, "Add to " + model.path(), () -> {});
    add.addActionListener(
        event ->
            header
                .editAction(
                    () -> {
                      append.accept(add);
                      context.pages.put(model.path(), Integer.MAX_VALUE);
                    })
                .run());
    header.putRight(add);
    IntStream.range(first, Math.min(count, first + PAGE)).forEach(addElement);
    if (count > PAGE) {
      int lastPage = (count - 1) / PAGE * PAGE;
      form.row("", depth())
          .put(
              new FlowPanel(
                  List.of(
                          pageButton(first == 0 ? lastPage : first - PAGE, count),
                          pageButton(first == lastPage ? 0 : first + PAGE, count))
                      .subList(lastPage == PAGE ? 1 : 0, 2)));
    }
  }

  private JButton pageButton(int first, int count) {
    return Widgets.button(
        "Show " + first + " to " + (Math.min(count, first + PAGE) - 1),
        () -> {
          TextInput.commitFocused();
          context.pages.put(model.path(), first);
        });
  }

  private int elementsIn(int parts) {
    return (parts + stride - 1) / stride;
  }

  private int depth() {
    return header.depth + 1;
  }

  private Row indexRow(int index) {
    return form.row(Integer.toString(index), depth()).compact();
  }

  private void addRemove(Row row, int index) {
    int at = index * stride;
    Runnable remove =
        () -> model.changeParts(all -> all.subList(at, Math.min(all.size(), at + stride)).clear());
    addButton(row, Glyph.REMOVE, "Remove", index, remove);
  }

  private JButton addButton(Row row, Glyph glyph, String verb, int index, Runnable edit) {
    JButton button =
        Widgets.button(glyph, verb + " " + model.path() + "." + index, row.editAction(edit));
    button.setToolTipText(verb);
    row.putRight(button);
    return button;
  }

  /** The new point is halfway to the next, or after the last goes on in the same direction. */
  private static void insertPointAfter(List<@Nullable Object> xy, int index) {
    if (xy.size() % 2 != 0) {
      xy.add(0f);
    }
    if (xy.isEmpty()) {
      xy.addAll(List.of(0f, 0f));
      return;
    }
    Vector2f point = pointAt(xy, index);
    if (2 * (index + 1) < xy.size()) {
      point.lerp(pointAt(xy, index + 1), 0.5f);
    } else if (index > 0) {
      point.lerp(pointAt(xy, index - 1), -1);
    } else {
      point.add(1, 0);
    }
    xy.addAll(2 * (index + 1), List.of(point.x, point.y));
  }

  private static Vector2f pointAt(List<@Nullable Object> xy, int index) {
    return new Vector2f(
        (Float) Objects.requireNonNull(xy.get(2 * index)),
        (Float) Objects.requireNonNull(xy.get(2 * index + 1)));
  }

  private void append(JComponent button) {
    PropertyType type = model.type().partType(0);
    Consumer<@Nullable Object> appendPicked = picked -> header.attempt(() -> append(all -> picked));
    switch (type.kind()) {
      case OBJECT, OBJECT_ID, COMPONENT ->
          Picker.show(
              button,
              new ReferenceField(context.document, header, model)
                  .choices(type, appendPicked, false));
      case ASSET -> context.assets.show(button, model.style().fileTypes(), appendPicked::accept);
      default -> append(all -> isKeyed() ? unusedKey(all) : Values.startingValue(type));
    }
  }

  private void append(Function<List<@Nullable Object>, @Nullable Object> element) {
    model.changeParts(
        all -> {
          all.add(element.apply(all));
          if (stride == 2) {
            all.add(model.type().element().defaultValue());
          }
        });
  }

  private boolean isKeyed() {
    return model.type().kind() == Kind.SET || model.type().kind() == Kind.MAP;
  }

  /** A set or a map takes only a key that it does not have. */
  private @Nullable Object unusedKey(List<@Nullable Object> parts) {
    PropertyType type = model.type().partType(0);
    Set<@Nullable Object> taken = new HashSet<>();
    for (int i = 0; i < parts.size(); i += stride) {
      taken.add(parts.get(i));
    }
    Stream<?> candidates =
        switch (type.kind()) {
          case ENUM -> Arrays.stream(type.javaType().getEnumConstants());
          case BOOLEAN -> Stream.of(false, true);
          case STRING -> IntStream.rangeClosed(1, taken.size() + 1).mapToObj(n -> "new " + n);
          case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE ->
              IntStream.rangeClosed(0, taken.size())
                  .mapToObj(n -> Numbers.parse(Integer.toString(n), type.kind()));
          default -> Stream.ofNullable(Values.startingValue(type));
        };
    return candidates
        .filter(candidate -> !taken.contains(candidate))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "There is no unused " + type + " to add. Change one that is there first."));
  }
}
